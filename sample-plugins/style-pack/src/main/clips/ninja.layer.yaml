# The front arm stays low over the flick, and the back one goes up high.
takeoff: 0
landing: 0.6
keys:
  Spine1:
    - {at: 0.22, pitch: 18, roll: -7, ease: sine_in_out}
    - {at: 0.6, pitch: 8, roll: 0, ease: sine_in_out}
    - {at: 0.72, pitch: 15, roll: 0, ease: sine_in_out}
    - {at: 0.95, pitch: 0, roll: 0, ease: sine_in_out}
  Spine3:
    - {at: 0.22, yaw: -14, ease: sine_in_out}
    - {at: 0.6, yaw: -4, ease: sine_in_out}
    - {at: 0.95, yaw: 0, ease: sine_in_out}
  Head:
    - {at: 0.2, pitch: 22, ease: sine_in_out}
    - {at: 0.6, pitch: 10, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  RightArm:
    - {at: 0.2, roll: 12, pitch: -28, ease: sine_in_out}
    - {at: 0.42, roll: -12, pitch: -20, ease: sine_in_out}
    - {at: 0.6, roll: -22, pitch: -8, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  RightForeArm:
    - {at: 0.22, pitch: -55, ease: sine_in_out}
    - {at: 0.6, pitch: -12, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  LeftShoulder:
    - {at: 0.25, roll: 10, ease: sine_in_out}
    - {at: 0.95, roll: 0, ease: sine_in_out}
  LeftArm:
    - {at: 0.25, roll: 62, pitch: 10, ease: sine_in_out}
    - {at: 0.6, roll: 24, pitch: 0, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  LeftForeArm:
    - {at: 0.3, roll: 25, pitch: -25, ease: sine_in_out}
    - {at: 0.6, roll: 0, pitch: -10, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  LeftHand:
    - {at: 0.34, roll: -35, ease: sine_in_out}
    - {at: 0.95, roll: 0, ease: sine_in_out}
