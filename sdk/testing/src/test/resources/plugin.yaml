format: 1
owner: Test
name: echo
version: 1.0.0
entry: dev.kickturn.testing.EchoPlugin
permissions:
  - name: files
  - name: input
  - name: skater.animation
