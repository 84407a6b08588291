# Head over heels, backwards.
seconds: 1
takeoff: 0.1
landing: 0.8
keys:
  Hips:
    - {at: 0.1, pitch: 0}
    - {at: 0.8, pitch: -360, ease: sine_in_out}
