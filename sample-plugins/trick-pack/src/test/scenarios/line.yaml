seconds: 8
events:
  - {at: 0.5, trick: kickflip, pop: low}
  - {at: 2.0, trick: heelflip, pop: mid}
  - {at: 3.5, trick: ollie, pop: high}
  - {at: 5.5, throwdown: 2}
  - {at: 6.0, trick: kickflip, pop: high}
