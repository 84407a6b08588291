seconds: 16
events:
  - {at: 0.5, press: F6}
  - {at: 1.0, trick: 360flip, air: 0.7}
  - {at: 5.0, press: F9}
  - {at: 9.0, hold: Right}
  - {at: 11.0, release: Right}
  - {at: 11.5, press: F8}
  - {at: 12.0, trick: 360flip, air: 0.5}
  - {at: 13.5, press: F10}
