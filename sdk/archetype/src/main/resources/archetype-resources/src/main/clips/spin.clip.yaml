# yaml-language-server: $schema=../../../target/kickturn/clip.schema.json
# The build bakes this to spin.fas. Only the hips turn, so the game goes on animating the limbs.
seconds: 1
takeoff: 0.1
landing: 0.8
keys:
  Hips:
    - {at: 0.1, yaw: 0}
    - {at: 0.8, yaw: 360, ease: sine_in_out}
