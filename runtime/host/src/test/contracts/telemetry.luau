-- From the manual's plugins/api/skater and board. The fields of movement are from ReSkate's source.
local T = require("shapes")

local jump = T.fields(
  "number",
  "serial takeoff_speed takeoff_angle air_time height distance drop landing_speed spin spin_rate"
    .. " flip board_turn state",
  T.fields("vector", "takeoff landing")
)
local watch = T.fields(
  "number",
  "state previous previous_seconds changes wipeouts runouts",
  T.fields("boolean", "valid ragdoll_known ragdoll")
)
local telemetry = T.fields(
  "number",
  "heading speed vertical air_time height top_speed physics_state",
  T.fields("boolean", "skater airborne teleport_pending slam struck", {
    position = "vector",
    body = T.optional("vector"),
    last = T.table(jump),
    watch = T.table(watch),
  })
)
local movement = T.fields(
  "vector",
  "velocity walking_velocity",
  T.fields("boolean", "on_foot grounded", { physics_state = "number" })
)
local tuning = T.table(T.fields("string", "id label group", {
  kind = T.words("number", "integer", "flag", "multiplier"),
  value = "number",
  stock = "number",
  tuner = T.optional("string"),
}))
local motion = T.table({ velocity = "vector", spin = T.optional("vector") })

return {
  calls = {
    T.call("skater.position", {}, { T.optional("vector") }),
    T.call("skater.heading", {}, { T.optional("number") }),
    T.call("skater.speed", {}, { T.optional("number") }),
    T.call("skater.on_ground", {}, { T.optional("boolean") }),
    T.call("skater.telemetry", {}, { T.optional(T.table(telemetry)) }),
    T.call("skater.movement", {}, { T.optional(T.table(movement)) }),
    T.call("board.motion", {}, { T.optional(motion) }),
    T.call("physics.tuning", { "string" }, T.orWhy(tuning), "physicsmode.jumpmaxheight"),
    T.call("physics.find", { "string" }, { T.list(tuning) }, "jump !hippy"),
  },
}
