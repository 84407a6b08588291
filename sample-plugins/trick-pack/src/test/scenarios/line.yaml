seconds: 12
events:
  - {at: 0.5, trick: kickflip, pop: low}
  - {at: 2.0, trick: kickflip, pop: high}
  - {at: 3.5, trick: kickflip, pop: high}
  - {at: 5.0, hold: Pad.LB}
  - {at: 5.5, trick: ollie, pop: high}
  - {at: 5.7, release: Pad.LB}
  - {at: 7.0, throwdown: 2}
  - {at: 7.5, trick: heelflip, pop: mid}
  - {at: 9.5, press: F4}
  - {at: 10.0, trick: heelflip, pop: mid}
