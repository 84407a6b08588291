-- From the manual's plugins/api/audio. The last two menu sounds and preload are from ReSkate's
-- source.
local T = require("shapes")

local options = T.optional(T.table(T.fields(T.optional("number"), "volume pitch range throttle speed", {
  loop = T.optional("boolean"),
  position = T.optional(T.either("vector", T.words("skater"))),
})))
local menuSound = T.words("select", "cancel", "navigate", "toggle", "tab", "countdown", "go")
local whenRead = T.optional(T.callback("boolean", T.optional("string")))

return {
  calls = {
    -- A refusal is false, where other calls with a value have nil.
    {
      "audio.play",
      takes = { "string", options },
      gives = { T.either("number", "false"), T.optional("string") },
      example = { "pop.wav", { loop = true, position = "skater" } },
    },
    T.call("audio.set", { "number", options }, { "boolean" }, 1, { pitch = 2 }),
    T.call("audio.playing", { "number" }, { "boolean" }, 1),
    T.call("audio.stop", { "number" }, {}, 1),
    T.call("audio.preload", { "string", whenRead }, T.OK, "pop.wav", function() end),
    T.call("audio.play_ui", { menuSound }, { "boolean" }, "select"),
  },
}
