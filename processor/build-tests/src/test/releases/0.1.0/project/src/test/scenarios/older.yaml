seconds: 1
game: older
events: [{at: 0.5, command: edit}]
