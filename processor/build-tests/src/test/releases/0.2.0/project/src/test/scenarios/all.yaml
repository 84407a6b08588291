seconds: 10
game: newest
stance: regular
without: [skater.read_pose]
clock: 100
saved:
  Example-second:
    storage:
      last: {name: Bank, at: [1, 2, 3], kind: rail}
    files:
      note.txt: aGk=
events:
  - {at: 0.5, trick: kickflip}
  - {at: 1.5, trick: heelflip}
  - {at: 2.5, press: F4}
  - {at: 2.6, mouse: [4, 2]}
  - {at: 2.7, wheel: 1}
  - {at: 2.8, joystick: [0.5]}
  - {at: 3.0, bail: true}
  - {at: 3.1, hit: head, impact: 12}
  - {at: 5.0, press: F5}
