seconds: 26
events:
  - {at: 0.5, trick: kickflip, pop: high}
  - {at: 2.0, speed: 0}
  - {at: 4.0, speed: 4}
  - {at: 4.5, trick: heelflip, bail: true}
  - {at: 6.0, speed: 0}
  - {at: 12.5, throwdown: 1.5}
  - {at: 24.0, speed: 5}
