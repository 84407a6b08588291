# yaml-language-server: $schema=../../../target/kickturn/layer.schema.json
# A layer turns some joints over whatever the game is doing. This one is Layers.WAVE.
keys:
  RightArm: [{at: 0.3, roll: -75, ease: sine_out}]
  RightForeArm:
    - {at: 0.3, roll: -90, ease: sine_out}
    - {at: 0.6, roll: -45, ease: sine_in_out}
    - {at: 0.9, roll: -90, ease: sine_in_out}
    - {at: 1.2, roll: -45, ease: sine_in_out}
