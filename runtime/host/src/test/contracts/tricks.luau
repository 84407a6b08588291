-- From the manual's plugins/events.
local T = require("shapes")

-- at, started_at and landed_at are places, not times.
local started = T.table({ at = "vector" })

local landed = T.table({
  points = "number",
  multiplier = "number",
  started_at = "vector",
  landed_at = "vector",
  ms = "number",
  name = "string",
})

return {
  calls = {},
  events = {
    { "trick_started", gives = { started } },
    { "trick_landed", gives = { landed } },
    { "line_broken", gives = { T.table({ reason = T.words("slam", "wipeout") }) } },
  },
}
