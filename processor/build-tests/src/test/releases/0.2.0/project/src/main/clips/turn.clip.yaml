source: ../motion/turn.fbx
rate: 10
travel: keep
reverse: true
