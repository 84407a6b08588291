seconds: 1
takeoff: 0.1
landing: 0.9
keys:
  Hips:
    - {at: 0.1, yaw: 0}
    - {at: 0.9, yaw: 360}
