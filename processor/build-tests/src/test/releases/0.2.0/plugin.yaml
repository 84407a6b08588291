# Written by Kickturn from the plugin's POM, code and clips. Do not edit.
format: 1
owner: "Example"
name: "second"
version: "1.0.0"
description: "Uses what its release added."
url: ""
entry: "com.example.KickturnEntry"
permissions:
  - name: "audio"
    neededBy:
      - "com.example.Second.visit"
  - name: "board"
    neededBy:
      - "com.example.Second"
  - name: "camera"
    neededBy:
      - "com.example.Second"
  - name: "console"
    neededBy:
      - "com.example.Forker.drive"
      - "com.example.Forker.echo"
      - "com.example.Forker.odd"
      - "com.example.Forker.play"
  - name: "events.physics"
    neededBy:
      - "com.example.Second"
  - name: "events.skater"
    neededBy:
      - "com.example.Second"
      - "com.example.Second.hit"
      - "com.example.Second.turn"
  - name: "events.tricks"
    neededBy:
      - "com.example.Second"
  - name: "files"
    neededBy:
      - "com.example.Second"
  - name: "game.speed"
    neededBy:
      - "com.example.Second"
  - name: "hud"
    neededBy:
      - "com.example.Second"
  - name: "input"
    neededBy:
      - "com.example.Second"
      - "com.example.Second.greet"
      - "com.example.Second.visit"
  - name: "outfit"
    neededBy:
      - "com.example.Second.load"
  - name: "overlay"
    neededBy:
      - "com.example.Second.draw"
  - name: "skater.animation"
    neededBy:
      - "com.example.Second"
      - "com.example.Second.greet"
      - "com.example.Second.load"
      - "com.example.Second.turn"
  - name: "skater.control"
    neededBy:
      - "com.example.Second"
  - name: "skater.read"
    neededBy:
      - "com.example.Second"
      - "com.example.Second.greet"
      - "com.example.Second.load"
      - "com.example.Second.turn"
  - name: "skater.teleport"
    neededBy:
      - "com.example.Second.visit"
  - name: "storage"
    neededBy:
      - "com.example.Second.load"
  - name: "ui.screen"
    neededBy:
      - "com.example.Second"
  - name: "world.raycast"
    neededBy:
      - "com.example.Second"
clips:
  - path: "clips/crouch.fas"
    sha256: "90ec4a7a94754f74327d45853213574254d5f87e91542d11b6beb116f752d08c"
    poseBytes: 79200
  - path: "clips/exported.fas"
    sha256: "0e99cda7c73bac63de4838da8120c9cae684139413f89e0ee019a0bc9e73b029"
    poseBytes: 1280
  - path: "clips/turn.fas"
    sha256: "aac09286e84cbb3cd555bbc72f9b87f00831824e8c245f9b9ecd4d5d0dd61dc8"
    poseBytes: 173800
  - path: "mirrored/clips/crouch.fas"
    sha256: "2d7743dd678b97c76ae9bf0644a9db5696cbd121698a5f7725bb422aab5b8b10"
    poseBytes: 79200
layers:
  - path: "clips/arms.layer"
    sha256: "864f34fa260127dd42b50f3bca2f9bc0628e3fa132bff7216bba3b4a75dc5895"
    additive: true
  - path: "clips/held.layer"
    sha256: "679fe6201cc6f25df097415fd927a9a2d2dbd2af5cf3a8274e247feb651364d1"
    additive: false
  - path: "clips/nod.layer"
    sha256: "658623f8227fec18ead9380b2b2bc5d1b4c947843526afbdc754faf398b0e580"
    additive: true
replacements:
  - trick: "heelflip"
    pop: "any"
    clip: "clips/crouch.fas"
    speed: 1.0
    declaredBy: "com.example.Second"
handlers:
  - event: "sequence"
    class: "com.example.Second"
    method: ""
    clip: "clips/turn.fas"
    name: "turn"
  - event: "style"
    class: "com.example.Second"
    method: ""
    layer: "clips/arms.layer"
    pop: "any"
    trick: "kickflip"
  - event: "mirror"
    class: "com.example.Second"
    method: ""
  - event: "command"
    class: "com.example.Forker"
    method: "drive"
    command: "drive"
  - event: "command"
    class: "com.example.Forker"
    method: "echo"
    command: "echo"
  - event: "event"
    class: "com.example.Forker"
    method: "forked"
    type: "Part"
  - event: "command"
    class: "com.example.Forker"
    method: "odd"
    command: "odd"
  - event: "command"
    class: "com.example.Forker"
    method: "play"
    command: "play"
  - event: "event"
    class: "com.example.Second"
    method: "draw"
    type: "Draw"
  - event: "key"
    class: "com.example.Second"
    method: "greet"
    action: "greet"
    combo: "F5"
  - event: "event"
    class: "com.example.Second"
    method: "hit"
    type: "BodyHit"
  - event: "load"
    class: "com.example.Second"
    method: "load"
  - event: "hook"
    class: "com.example.Second"
    method: "turn"
    type: "Cue"
  - event: "key"
    class: "com.example.Second"
    method: "visit"
    action: "visit"
    combo: "F4"
declared:
  - name: "fork.any"
    event: false
  - name: "fork.deep.bounds"
    event: false
  - name: "fork.bytes"
    event: false
  - name: "fork.car"
    event: false
  - name: "fork.echo"
    event: false
  - name: "fork.later"
    event: false
  - name: "forked"
    event: true
  - name: "fork.play"
    event: false
  - name: "fork.stop"
    event: false
  - name: "outfit.worn"
    event: false
