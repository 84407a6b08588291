# Both arms swing up with the pop and hang there, elbows soft, while he watches the board.
takeoff: 0
landing: 0.6
keys:
  Spine1:
    - {at: 0.28, pitch: 14, ease: sine_in_out}
    - {at: 0.6, pitch: 6, ease: sine_in_out}
    - {at: 0.72, pitch: 14, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  Head:
    - {at: 0.25, pitch: 18, ease: sine_in_out}
    - {at: 0.6, pitch: 10, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  RightArm:
    - {at: 0.22, roll: -32, pitch: -18, ease: sine_in_out}
    - {at: 0.6, roll: -18, pitch: -10, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  RightForeArm:
    - {at: 0.28, pitch: -30, ease: sine_in_out}
    - {at: 0.6, pitch: -12, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  RightHand:
    - {at: 0.3, roll: 28, ease: sine_in_out}
    - {at: 0.95, roll: 0, ease: sine_in_out}
  LeftArm:
    - {at: 0.25, roll: 42, pitch: 8, ease: sine_in_out}
    - {at: 0.6, roll: 20, pitch: 0, ease: sine_in_out}
    - {at: 0.95, roll: 0, pitch: 0, ease: sine_in_out}
  LeftForeArm:
    - {at: 0.32, pitch: -38, ease: sine_in_out}
    - {at: 0.6, pitch: -14, ease: sine_in_out}
    - {at: 0.95, pitch: 0, ease: sine_in_out}
  LeftHand:
    - {at: 0.34, roll: -28, ease: sine_in_out}
    - {at: 0.95, roll: 0, ease: sine_in_out}
