# A twist, and back.
seconds: 1
takeoff: 0.1
landing: 0.8
keys:
  Hips:
    - {at: 0.1, yaw: 0}
    - {at: 0.45, yaw: 70, ease: sine_in_out}
    - {at: 0.8, yaw: 0, ease: sine_in_out}
