# The scoop winds him up, and then both arms spread wide while the board comes round.
takeoff: 0
landing: 0.6
keys:
  Spine1:
    - {at: 0.1, yaw: -12, pitch: 10, ease: sine_in_out}
    - {at: 0.34, yaw: 8, pitch: 20, ease: sine_in_out}
    - {at: 0.6, yaw: 0, pitch: 10, ease: sine_in_out}
    - {at: 0.72, yaw: 0, pitch: 16, ease: sine_in_out}
    - {at: 0.95, yaw: 0, pitch: 0, ease: sine_in_out}
  Spine3:
    - {at: 0.1, yaw: -14, ease: sine_in_out}
    - {at: 0.36, yaw: 10, ease: sine_in_out}
    - {at: 0.95, yaw: 0, ease: sine_in_out}
  Head:
    - {at: 0.1, yaw: 20, pitch: 12, ease: sine_in_out}
    - {at: 0.34, yaw: -12, pitch: 20, ease: sine_in_out}
    - {at: 0.6, yaw: 0, pitch: 10, ease: sine_in_out}
    - {at: 0.95, yaw: 0, pitch: 0, ease: sine_in_out}
  RightShoulder:
    - {at: 0.34, roll: -10, ease: sine_in_out}
    - {at: 0.95, roll: 0, ease: sine_in_out}
  RightArm:
    - {at: 0.1, roll: 6, pitch: 16, ease: sine_in_out}
    - {at: 0.34, roll: -46, pitch: 8, ease: sine_in_out}
    - {at: 0.6, roll: -30, pitch: 0, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  RightHand:
    - {at: 0.4, roll: 38, ease: sine_in_out}
    - {at: 0.95, roll: 0, ease: sine_in_out}
  LeftShoulder:
    - {at: 0.34, roll: 10, ease: sine_in_out}
    - {at: 0.95, roll: 0, ease: sine_in_out}
  LeftArm:
    - {at: 0.1, roll: -4, pitch: -26, ease: sine_in_out}
    - {at: 0.36, roll: 52, pitch: 14, ease: sine_in_out}
    - {at: 0.6, roll: 32, pitch: 0, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  LeftHand:
    - {at: 0.42, roll: -38, ease: sine_in_out}
    - {at: 0.95, roll: 0, ease: sine_in_out}
