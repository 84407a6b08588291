# yaml-language-server: $schema=../../../target/kickturn/clip.schema.json
seconds: 1
takeoff: 0.1
landing: 0.9
keys:
  Board:
    - {at: 0.1, up: 0, pitch: 0}
    - {at: 0.35, up: 0.6, pitch: -10, ease: back_out}
    - {at: 0.65, up: 0.6, pitch: 8, ease: sine_in_out}
    - {at: 0.9, up: 0, pitch: 0, ease: sine_in_out}
  Hips: &fold
    - {at: 0.1, pitch: 0}
    - {at: 0.35, pitch: 28, ease: sine_out}
    - {at: 0.65, pitch: 28}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  Spine: *fold
  Spine2: *fold
  Head: [{at: 0.35, pitch: -35, yaw: -40}, {at: 0.65, pitch: -35, yaw: -40}, {at: 1, pitch: 0, yaw: 0}]
  RightArm: [{at: 0.4, roll: -75, ease: back_out}, {at: 0.65, roll: -75}, {at: 1, roll: 0, ease: sine_in_out}]
holds:
  - joint: [LeftFoot, RightFoot]
  - {joint: LeftHand, place: toe_edge, at: 0.35, until: 0.65, fade: 0.2}
