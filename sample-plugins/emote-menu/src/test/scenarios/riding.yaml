seconds: 9
events:
  - {at: 0.5, press: Shift+1}
  - {at: 1.3, press: Shift+2}
  - {at: 2.2, press: Shift+3}
  - {at: 3.8, switch: true}
  - {at: 4.0, press: Shift+4}
  - {at: 6.0, trick: kickflip}
