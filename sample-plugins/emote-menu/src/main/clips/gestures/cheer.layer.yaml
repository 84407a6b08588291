additive: false
keys:
  RightArm:
    - {at: 0, roll: -85, pitch: -10}
    - {at: 0.35, roll: -130, ease: cubic_out}
    - {at: 0.65, roll: -90, ease: sine_in_out}
    - {at: 1, roll: -130, ease: cubic_out}
    - {at: 1.3, roll: -125}
  RightForeArm:
    - {at: 0, roll: -70}
    - {at: 0.35, roll: -10, ease: cubic_out}
    - {at: 0.65, roll: -70, ease: sine_in_out}
    - {at: 1, roll: -10, ease: cubic_out}
  LeftArm:
    - {at: 0, roll: 85, pitch: -10}
    - {at: 0.35, roll: 130, ease: cubic_out}
    - {at: 0.65, roll: 90, ease: sine_in_out}
    - {at: 1, roll: 130, ease: cubic_out}
  LeftForeArm:
    - {at: 0, roll: 70}
    - {at: 0.35, roll: 10, ease: cubic_out}
    - {at: 0.65, roll: 70, ease: sine_in_out}
    - {at: 1, roll: 10, ease: cubic_out}
