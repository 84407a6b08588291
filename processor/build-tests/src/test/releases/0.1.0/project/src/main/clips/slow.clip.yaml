source: spin.clip.yaml
speed: 0.5
