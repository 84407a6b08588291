-- From the manual's plugins/api/world, and for the game's speed from ReSkate's source.
local T = require("shapes")

local object = T.table({
  blueprint = T.optional("string"),
  position = "vector",
  heading = "number",
  transform = "any",
})
local hit = T.table({ position = "vector", object = T.optional(object) })
local above, below = vector.create(0, 1, 0), vector.create(0, -1, 0)

return {
  calls = {
    T.call("world.raycast", { "vector", "vector" }, { T.optional("vector") }, above, below),
    T.call("world.pick", { "vector", "vector" }, { T.optional(hit) }, above, below),
    T.call("time.slow", { T.optional("number") }, T.OK, 0.5),
    T.call("time.speed", {}, { "number" }),
  },
}
