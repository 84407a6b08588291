# Sideways, with a jump.
rate: 30
keys:
  Hips:
    - {at: 0.6, up: 0.4, ease: sine_out}
    - {at: 1.2, up: 0, ease: sine_in}
    - {at: 1.2, roll: 360, ease: sine_in_out}
