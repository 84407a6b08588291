# He leans away from the heel's kick, with the front arm thrown up for balance.
takeoff: 0
landing: 0.6
keys:
  Spine1:
    - {at: 0.22, pitch: -5, roll: -12, ease: sine_in_out}
    - {at: 0.6, pitch: 8, roll: 0, ease: sine_in_out}
    - {at: 0.72, pitch: 14, roll: 0, ease: sine_in_out}
    - {at: 0.95, pitch: 0, roll: 0, ease: sine_in_out}
  Spine3:
    - {at: 0.22, yaw: 16, ease: sine_in_out}
    - {at: 0.6, yaw: 4, ease: sine_in_out}
    - {at: 0.95, yaw: 0, ease: sine_in_out}
  Head:
    - {at: 0.22, pitch: 26, yaw: -12, ease: sine_in_out}
    - {at: 0.6, pitch: 10, yaw: 0, ease: sine_in_out}
    - {at: 0.95, pitch: 0, yaw: 0, ease: sine_in_out}
  RightShoulder:
    - {at: 0.24, roll: -10, ease: sine_in_out}
    - {at: 0.95, roll: 0, ease: sine_in_out}
  RightArm:
    - {at: 0.24, roll: -48, pitch: -22, ease: sine_in_out}
    - {at: 0.6, roll: -22, pitch: -8, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  RightForeArm:
    - {at: 0.3, pitch: -42, ease: sine_in_out}
    - {at: 0.6, pitch: -12, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  RightHand:
    - {at: 0.34, roll: 32, ease: sine_in_out}
    - {at: 0.95, roll: 0, ease: sine_in_out}
  LeftArm:
    - {at: 0.24, roll: -6, pitch: 26, ease: sine_in_out}
    - {at: 0.6, roll: 18, pitch: 6, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  LeftForeArm:
    - {at: 0.28, pitch: -28, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
