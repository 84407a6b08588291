# The shoulders turn against the board's spin, and the arms trail after them.
takeoff: 0
landing: 0.6
keys:
  Spine1:
    - {at: 0.2, yaw: 14, pitch: 12, ease: sine_in_out}
    - {at: 0.48, yaw: -8, pitch: 8, ease: sine_in_out}
    - {at: 0.72, yaw: 0, pitch: 12, ease: sine_in_out}
    - {at: 0.95, yaw: 0, pitch: 0, ease: sine_in_out}
  Spine3:
    - {at: 0.22, yaw: 20, ease: sine_in_out}
    - {at: 0.52, yaw: -10, ease: sine_in_out}
    - {at: 0.95, yaw: 0, ease: sine_in_out}
  Head:
    - {at: 0.22, yaw: -28, pitch: 18, ease: sine_in_out}
    - {at: 0.52, yaw: 14, pitch: 10, ease: sine_in_out}
    - {at: 0.95, yaw: 0, pitch: 0, ease: sine_in_out}
  RightArm:
    - {at: 0.26, roll: 10, pitch: -42, ease: sine_in_out}
    - {at: 0.58, roll: -20, pitch: 10, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  RightForeArm:
    - {at: 0.3, pitch: -48, ease: sine_in_out}
    - {at: 0.6, pitch: -10, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  LeftArm:
    - {at: 0.26, roll: 8, pitch: 36, ease: sine_in_out}
    - {at: 0.58, roll: 20, pitch: -14, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  LeftForeArm:
    - {at: 0.3, pitch: -22, ease: sine_in_out}
    - {at: 0.6, pitch: -26, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
