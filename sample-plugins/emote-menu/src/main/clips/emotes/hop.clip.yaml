# Up and down.
rate: 30
keys:
  Hips:
    - {at: 0.3, up: 0.3, ease: sine_out}
    - {at: 0.6, up: 0, ease: sine_in}
