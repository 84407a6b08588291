-- From the manual's plugins/api/skater and plugins/events.
local T = require("shapes")

local flag = T.optional("boolean")
local score = T.fields(
  "number",
  "line multiplier",
  T.fields("string", "trick detail", T.fields("boolean", "in_trick manual"))
)
local note = T.fields("string", "entry text", { kind = T.words("n", "s", "l", "b", "r", "k", "m") })

return {
  calls = {
    T.call("score.current", {}, { T.optional(T.table(score)) }),
    T.call("tricks.feed", { flag }, {}, true),
    T.call("tricks.gesture", { "string" }, { T.list(T.list("number")) }, "Kickflip"),
    T.call("tricks.label", { "string", T.optional("string") }, T.OK, "Board Stall", "Rock"),
    T.call("hud.hide", { flag }, {}, true),
    T.call("hud.corner", { flag }, T.OK, true),
  },
  events = {
    { "trick_notes", gives = { T.table({ notes = T.list(T.table(note)) }) } },
  },
}
