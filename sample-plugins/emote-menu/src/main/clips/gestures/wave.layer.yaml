# The arm is overridden, so the hand is beside his head whatever the game does with it.
additive: false
keys:
  RightShoulder: [{at: 0, roll: -10}]
  RightArm: [{at: 0, roll: -70, pitch: -15}]
  RightForeArm:
    - {at: 0, roll: -60}
    - {at: 0.3, roll: -100, ease: sine_in_out}
    - {at: 0.55, roll: -55, ease: sine_in_out}
    - {at: 0.8, roll: -100, ease: sine_in_out}
    - {at: 1.05, roll: -55, ease: sine_in_out}
    - {at: 1.3, roll: -90, ease: sine_in_out}
