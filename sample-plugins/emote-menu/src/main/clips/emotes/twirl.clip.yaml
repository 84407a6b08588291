# A steady turn, so that it loops.
rate: 30
keys:
  Hips:
    - {at: 1, yaw: 360}
