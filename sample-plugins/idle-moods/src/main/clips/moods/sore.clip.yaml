# Leaning to the right.
pose: standing
rate: 30
keys:
  Hips:
    - {at: 0, roll: 12}
    - {at: 0.5, roll: 15, ease: sine_out}
    - {at: 1.5, roll: 9, ease: sine_in_out}
    - {at: 2, roll: 12, ease: sine_in}
    - {at: 1, up: -0.03, ease: sine_in_out}
    - {at: 2, up: 0, ease: sine_in_out}
