# yaml-language-server: $schema=../../../target/kickturn/clip.schema.json
like: indy.clip.yaml
amount: {RightArm: 0}
holds:
  - joint: [LeftFoot, RightFoot]
  - {joint: RightHand, place: [0.1, 0.02, 0.25], at: 0.35, until: 0.65, fade: 0.2}
