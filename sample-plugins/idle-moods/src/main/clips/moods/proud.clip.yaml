# A wiggle on tiptoe.
pose: standing
rate: 30
keys:
  Hips:
    - {at: 0.2, yaw: 12, ease: sine_out}
    - {at: 0.6, yaw: -12, ease: sine_in_out}
    - {at: 0.8, yaw: 0, ease: sine_in}
    - {at: 0.4, up: 0.05, ease: sine_in_out}
    - {at: 0.8, up: 0, ease: sine_in_out}
