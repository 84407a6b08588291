# He folds over the board as it passes between his legs, with both elbows pulled up.
takeoff: 0
landing: 0.6
keys:
  Spine:
    - {at: 0.24, pitch: 12, ease: sine_in_out}
    - {at: 0.6, pitch: 4, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  Spine2:
    - {at: 0.24, pitch: 16, yaw: -22, ease: sine_in_out}
    - {at: 0.6, pitch: 6, yaw: 4, ease: sine_in_out}
    - {at: 0.72, pitch: 14, yaw: 0, ease: sine_in_out}
    - {at: 0.95, pitch: 0, yaw: 0, ease: sine_in_out}
  Head:
    - {at: 0.24, pitch: 14, yaw: 20, ease: sine_in_out}
    - {at: 0.6, pitch: 8, yaw: 0, ease: sine_in_out}
    - {at: 0.95, pitch: 0, yaw: 0, ease: sine_in_out}
  RightArm:
    - {at: 0.26, roll: -24, pitch: 24, ease: sine_in_out}
    - {at: 0.6, roll: -20, pitch: 0, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  RightForeArm:
    - {at: 0.28, pitch: -72, ease: sine_in_out}
    - {at: 0.6, pitch: -18, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  LeftArm:
    - {at: 0.26, roll: 30, pitch: -10, ease: sine_in_out}
    - {at: 0.6, roll: 22, pitch: 0, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  LeftForeArm:
    - {at: 0.3, pitch: -66, ease: sine_in_out}
    - {at: 0.6, pitch: -18, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
