seconds: 13
events:
  - {at: 0.5, press: F6}
  - {at: 1.0, trick: 360flip, air: 0.7}
  - {at: 2.0, press: F6}
  - {at: 5.0, press: F7}
  - {at: 10.0, press: F8}
  - {at: 11.0, trick: 360flip, air: 0.5}
  - {at: 12.5, press: F10}
