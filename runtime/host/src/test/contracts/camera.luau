-- From the manual's plugins/api/camera and, for the later calls, the game's bindings.
local T = require("shapes")

local view = T.table({
  position = "vector",
  forward = "vector",
  fov = "number",
  -- The oldest builds lack these three.
  right = T.optional("vector"),
  up = T.optional("vector"),
  free = T.optional("boolean"),
})

-- An id is text, and any table that has one stands for its player.
local player = T.either(
  "string",
  T.table({
    id = "string",
    name = T.optional("string"),
    me = T.optional("boolean"),
    host = T.optional("boolean"),
    server = T.optional("boolean"),
  })
)

return {
  calls = {
    {
      "camera.look",
      takes = { "vector", "vector", T.optional("number") },
      gives = T.OK,
      example = { vector.create(0, 2, -4), vector.zero, 60 },
    },
    {
      "camera.set",
      takes = { "vector", "vector", "vector", T.optional("number") },
      gives = T.OK,
      example = { vector.create(0, 2, -4), vector.create(0, 0, 1), vector.create(0, 1, 0), 75 },
    },
    -- Whether the view is shown, which it is not yet in the tick that takes the camera.
    { "camera.held", takes = {}, gives = T.OK, example = {} },
    { "camera.get", takes = {}, gives = { T.optional(view) }, example = {} },
    { "camera.follow", takes = { T.optional(player) }, gives = T.OK, example = {} },
    { "camera.release", takes = {}, gives = {}, example = {} },
    -- For these two, no argument means off.
    { "camera.free", takes = { T.optional("boolean") }, gives = T.OK, example = { true } },
    { "camera.pad_flight", takes = { T.optional("boolean") }, gives = T.OK, example = { true } },
    {
      "camera.cycle",
      takes = { T.optional(T.words("ready", "active")) },
      gives = T.OK,
      example = { "ready" },
    },
  },
  events = {
    { "camera_cycle", gives = { T.words("enter", "leave") } },
  },
}
