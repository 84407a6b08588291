# Down, and to each side.
pose: standing
rate: 30
keys:
  Hips:
    - {at: 0.4, roll: 10, ease: sine_out}
    - {at: 1.2, roll: -10, ease: sine_in_out}
    - {at: 1.6, roll: 0, ease: sine_in}
    - {at: 0.8, up: -0.12, ease: sine_in_out}
    - {at: 1.6, up: 0, ease: sine_in_out}
