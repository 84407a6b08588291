seconds: 12
events:
  - {at: 0.5, trick: ollie, pop: high}
  - {at: 2.0, trick: kickflip, pop: high}
  - {at: 3.5, trick: heelflip}
  - {at: 4.05, grind: 1.5}
  - {at: 6.0, trick: popshuvit}
  - {at: 7.2, switch: true}
  - {at: 7.5, trick: 360flip, pop: high}
  - {at: 9.0, trick: hardflip, bail: true}
