-- From the manual's plugins/api/animation and, for the later calls, the game's bindings.
local T = require("shapes")

local WAVE = "clips/wave.fas"

local playOptions = T.table({
  speed = T.optional("number"),
  blend = T.optional("number"),
  loop = T.optional("boolean"),
  at = T.optional("number"),
  paused = T.optional("boolean"),
  floor = T.optional("boolean"),
})

local replaceOptions = T.table({
  -- An empty pop is any pop.
  pop = T.optional(T.words("low", "mid", "high", "")),
  speed = T.optional("number"),
})

local info = T.table({
  duration = "number",
  frames = "number",
  joints = "number",
  board = "boolean",
  takeoff = T.optional("number"),
  landing = T.optional("number"),
  stance = T.optional(T.words("regular", "goofy")),
})

local part = T.either("number", "string")

local key = T.table({
  time = "number",
  rotation = T.optional(T.QUATERNION),
  angles = T.optional("vector"),
  offset = T.optional("vector"),
  ease = T.optional(T.words("smooth", "linear", "step")),
})

local editOptions = T.table({
  name = T.optional("string"),
  takeoff = T.optional("number"),
  landing = T.optional("number"),
})

return {
  calls = {
    {
      "animation.sample",
      takes = { "string", part, "number" },
      gives = { T.optional(T.table({ position = "vector", rotation = T.QUATERNION, scale = "number" })) },
      example = { WAVE, "head", 0.5 },
    },
    {
      "animation.joints",
      takes = {},
      gives = { T.list(T.table({ joint = part, label = "string", moves = "boolean" })) },
      example = {},
    },
    {
      "animation.edit",
      takes = { "string", T.list(T.table({ joint = part, keys = T.list(key) })), T.optional(editOptions) },
      gives = { "string" },
      example = { WAVE, { { joint = 103, keys = { { time = 0, angles = vector.one } } } }, { name = "nod" } },
    },
    { "animation.mirror", takes = { "string" }, gives = T.orWhy("string"), example = { WAVE } },
    {
      "animation.game_clips",
      takes = { T.optional("string") },
      gives = T.orWhy(T.list("string")),
      example = { "kickflip" },
    },
    {
      "animation.preload",
      takes = { "string", T.optional(T.callback("boolean", T.optional("string"))) },
      gives = T.OK,
      example = { WAVE, function() end },
    },
    {
      "animation.play",
      takes = { "string", T.optional(playOptions) },
      gives = T.OK,
      example = { WAVE, { speed = 1.5, blend = 0.25, loop = true, at = 0.25, paused = false } },
    },
    { "animation.playing", takes = {}, gives = { "boolean" }, example = {} },
    { "animation.seek", takes = { "number" }, gives = {}, example = { 0.5 } },
    -- No argument pauses, but an explicit nil resumes.
    { "animation.pause", takes = { T.optional("boolean") }, gives = {}, example = {} },
    { "animation.time", takes = {}, gives = { T.optional("number") }, example = {} },
    { "animation.stop", takes = {}, gives = {}, example = {} },
    {
      "animation.replace",
      takes = { "string", T.optional("string"), T.optional(replaceOptions) },
      gives = T.OK,
      example = { "kickflip", WAVE, { pop = "high", speed = 1.5 } },
    },
    { "animation.trick", takes = {}, gives = { T.optional("string") }, example = {} },
    { "animation.record", takes = { "number" }, gives = T.OK, example = { 0.5 } },
    { "animation.recorded", takes = {}, gives = { T.optional("string") }, example = {} },
    { "animation.info", takes = { "string" }, gives = { info }, example = { WAVE } },
    {
      "animation.trim",
      takes = { "string", "number", "number" },
      gives = { "string" },
      example = { WAVE, 0.25, 0.75 },
    },
    {
      "animation.save",
      takes = { "string", "string" },
      gives = T.OK,
      example = { WAVE, "takes/wave.fas" },
    },
    { "animation.forget", takes = { "string" }, gives = {}, example = { WAVE } },
  },
}
