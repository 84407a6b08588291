# From heels to toes.
pose: standing
rate: 30
keys:
  Hips:
    - {at: 0.75, pitch: 3, ease: sine_out}
    - {at: 2.25, pitch: -3, ease: sine_in_out}
    - {at: 3, pitch: 0, ease: sine_in}
