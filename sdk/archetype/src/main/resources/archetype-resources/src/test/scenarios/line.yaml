# yaml-language-server: $schema=../../../target/kickturn/scenario.schema.json
# What the simulated skater does in `mvn kickturn:run` and `mvn verify`.
seconds: 6
events:
  - {at: 0.5, trick: kickflip}
  - {at: 2.0, trick: heelflip, pop: high}
  - {at: 4.0, press: F5}
