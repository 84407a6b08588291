seconds: 0.4
rate: 10
takeoff: 0.1
landing: 0.3
keys:
  Hips: [{at: 0.2, up: -0.2}]
  Board: [{at: 0.2, up: 0.05}]
holds:
  - joint: [LeftFoot, RightFoot]
