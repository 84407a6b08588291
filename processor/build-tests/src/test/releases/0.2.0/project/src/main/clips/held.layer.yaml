like: arms.layer.yaml
amount: 0.5
additive: false
mirror: true
