seconds: 1
layers:
  - fade: 0.25
    keys:
      Hips: [{at: 0, up: 0}, {at: 0.5, up: 0.2, ease: sine_out}]
