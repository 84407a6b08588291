-- From the game's bindings, which have more of these than its manual.
local T = require("shapes")

local joint = T.either("number", T.words("root", "hips", "spine", "right_hand", "head", "left_hand"))
local side = T.optional(T.words("right", "left"))
local shown = T.optional(T.words("everyone", "others", "me"))
local rotation = T.optional(T.QUATERNION)
local scale = T.optional(T.either("number", "vector"))

local change = T.table({
  rotation = rotation,
  angles = T.optional("vector"),
  scale = scale,
  offset = T.optional("vector"),
  place = T.optional(T.table({
    position = T.optional("vector"),
    rotation = rotation,
    angles = T.optional("vector"),
    relative_to = T.optional(T.either(joint, T.words("skater", "world"))),
    scale = scale,
  })),
  keep_children = T.optional("boolean"),
})

local goal = T.table({
  at = "vector",
  hand = side,
  rotation = rotation,
  weight = T.optional("number"),
  shown = shown,
})

local placement = T.table({
  position = "vector",
  rotation = T.QUATERNION,
  scale = "number",
  parent = T.optional("number"),
})

return {
  calls = {
    {
      "skater.pose",
      takes = {
        T.optional(T.either(T.map(joint, change), "buffer")),
        T.optional("number"),
        T.optional(T.table({ shown = shown, still = T.optional("boolean") })),
      },
      gives = T.OK,
      example = { { head = { scale = 2 }, [47] = { place = { rotation = { 0, 0, 0, 1 } } } }, 0.5 },
    },
    {
      "skater.reach",
      takes = { T.optional(goal) },
      gives = T.OK,
      example = { { at = vector.create(0, 2, 0), hand = "left" } },
    },
    { "skater.joint", takes = { joint }, gives = { T.optional(placement) }, example = { "head" } },
    {
      "skater.hand",
      takes = { side },
      gives = { T.optional(T.table({ position = "vector", rotation = T.QUATERNION })) },
      example = {},
    },
    {
      "skater.read_pose",
      takes = { T.optional(T.words("animated", "drawn")) },
      gives = { T.optional("buffer") },
      example = {},
    },
  },
}
