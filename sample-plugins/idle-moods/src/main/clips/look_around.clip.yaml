# Left, then right.
pose: standing
rate: 30
keys:
  Hips:
    - {at: 0.5, yaw: 35, ease: sine_out}
    - {at: 1.5, yaw: -35, ease: sine_in_out}
    - {at: 2, yaw: 0, ease: sine_in}
