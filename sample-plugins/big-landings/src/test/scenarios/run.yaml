seconds: 8
storage: {best: 40}
events:
  - {at: 0.5, trick: ollie, air: 0.4}
  - {at: 1.5, trick: kickflip, air: 1.2}
  - {at: 3.0, set: Hard from, to: 2}
  - {at: 3.5, trick: heelflip, air: 0.6}
  - {at: 4.5, bail: true}
  - {at: 7.0, command: landings}
  - {at: 7.5, click: Forget the best run}
