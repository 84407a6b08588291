# Two turns to the right.
seconds: 1
takeoff: 0.1
landing: 0.8
keys:
  Hips:
    - {at: 0.1, yaw: 0}
    - {at: 0.8, yaw: -720, ease: sine_in_out}
