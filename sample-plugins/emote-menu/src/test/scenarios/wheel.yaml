seconds: 3
events:
  - {at: 0.3, hold: Pad.L3}
  - {at: 0.6, sticks: [0, 0, 0, 1]}
  - {at: 0.9, sticks: [0, 0, 0.8, 0.5]}
  - {at: 1.2, release: Pad.L3}
