-- From the manual's plugins/api/skater and plugins/events.
local T = require("shapes")

local state =
  T.words("riding", "air", "wipeout", "grinding", "off_board", "planted", "other", "none")

local reading = T.table({
  position = "vector",
  heading = "number",
  speed = "number",
  vertical_speed = "number",
  airborne = "boolean",
  air_time = "number",
  -- These two come together, or not at all.
  right = T.optional("vector"),
  switch = T.optional("boolean"),
})

local launch = T.table({
  from = T.words("grind", "ollie", "no_comply", "boneless", "other"),
  velocity = "vector",
  game = "vector",
  travel = T.optional("vector"),
  travel_speed = "number",
  shaped = "boolean",
  reason = T.words("applied", "none", "slow", "not_ours"),
  by = T.optional("string"),
})

local landing = T.table({
  down_speed = "number",
  speed = "number",
  onto = T.words("rail", "ground"),
})

local bail = T.table({
  count = "number",
  -- These two come together, after a slam in the last second.
  force = T.optional("number"),
  cause = T.optional("number"),
  at = T.optional("vector"),
})

return {
  calls = {
    { "skater.get", takes = {}, gives = { T.optional(reading) }, example = {} },
    { "skater.goofy", takes = {}, gives = { T.optional("boolean") }, example = {} },
    -- Without a skater this is nil, where the event says "none".
    { "skater.state", takes = {}, gives = { T.optional(state) }, example = {} },
  },
  events = {
    { "skater_state", gives = { state, state } },
    { "launch", gives = { launch } },
    { "board_landed", gives = { landing } },
    { "bail", gives = { bail } },
  },
}
