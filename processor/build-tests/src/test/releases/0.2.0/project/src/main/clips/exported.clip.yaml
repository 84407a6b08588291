source: ../motion/exported.glb
rate: 10
loop: true
