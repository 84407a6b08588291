seconds: 16
stance: regular
storage: {n: 5, tempo: 1.5, flips: true}
events:
  - {at: 0.1, level: park}
  - {at: 0.2, level: street}
  - {at: 0.3, hold: Shift}
  - {at: 0.3, hold: Pad.LB}
  - {at: 0.3, sticks: [0, 0, 0, 0.5]}
  - {at: 0.4, command: pad}
  - {at: 0.5, command: keep ж😀}
  - {at: 0.6, command: edit}
  - {at: 1.0, click: On}
  - {at: 1.2, set: Pick, to: z}
  - {at: 1.4, click: Tell}
  - {at: 2.0, switch: true}
  - {at: 2.1, trick: heelflip, air: 0.7}
  - {at: 5.0, bail: true}
  - {at: 8.0, throwdown: 0.5}
  - {at: 9.0, trick: kickflip, pop: mid}
  - {at: 10.5, press: Alt+1}
  - {at: 12.0, press: F6}
  - {at: 13.0, press: F2}
  - {at: 14.5, grind: 0.5}
