# Arms out on the rail, see-sawing a little. It ends as it starts, since it loops.
keys:
  Spine1:
    - {at: 0, pitch: 10, roll: -4}
    - {at: 0.7, pitch: 12, roll: 4, ease: sine_in_out}
    - {at: 1.4, pitch: 10, roll: -4, ease: sine_in_out}
  Head:
    - {at: 0, pitch: 14}
  RightArm:
    - {at: 0, roll: -58, pitch: -14}
    - {at: 0.7, roll: -40, pitch: -18, ease: sine_in_out}
    - {at: 1.4, roll: -58, pitch: -14, ease: sine_in_out}
  RightForeArm:
    - {at: 0, pitch: -22}
  LeftArm:
    - {at: 0, roll: 46}
    - {at: 0.7, roll: 68, ease: sine_in_out}
    - {at: 1.4, roll: 46, ease: sine_in_out}
  LeftForeArm:
    - {at: 0, pitch: -28}
