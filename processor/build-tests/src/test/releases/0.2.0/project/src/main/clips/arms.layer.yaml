takeoff: 0
landing: 0.5
markers: {top: 0.25}
keys:
  LeftArm: [{at: 0.25, roll: 60, ease: back_out}, {at: 0.7, roll: 0}]
