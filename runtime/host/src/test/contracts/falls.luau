-- From the manual's plugins/events.
local T = require("shapes")

local hit = T.fields("boolean", "vehicle board", { bone = T.BODY_PART, impact = "number" })
local fall = T.fields("number", "seconds left right", {
  bones = T.map(T.BODY_PART, T.table(T.fields("number", "impact slide"))),
})
local contact = T.fields("boolean", "board vehicle world", T.fields("number", "impact slide"))
local step = T.fields("number", "at seconds", {
  wipeout = "boolean",
  airborne = "boolean",
  ragdoll = T.optional("boolean"),
  -- A list of three, where everything else has a vector.
  velocity = T.optional(T.list("number")),
  spin = T.optional("number"),
  bodies = T.map(T.BODY_PART, T.table(contact)),
})

return {
  calls = {},
  events = {
    { "body_hit", gives = { T.table(hit) } },
    { "bail_end", gives = { T.table(fall) } },
    { "physics_step", gives = { T.table(step) } },
  },
}
