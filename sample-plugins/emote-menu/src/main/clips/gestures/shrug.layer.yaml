seconds: 1
keys:
  Head: [{at: 0.35, roll: 14, ease: sine_out}]
  RightShoulder: [{at: 0.3, roll: -18, ease: sine_out}]
  RightArm: [{at: 0.3, roll: 22, yaw: -20, ease: sine_out}]
  RightForeArm: [{at: 0.35, pitch: -70, yaw: -35, ease: sine_out}]
  LeftShoulder: [{at: 0.3, roll: 18, ease: sine_out}]
  LeftArm: [{at: 0.3, roll: -22, yaw: 20, ease: sine_out}]
  LeftForeArm: [{at: 0.35, pitch: -70, yaw: 35, ease: sine_out}]
