-- From the manual's plugins/api/throwdowns.
local T = require("shapes")

local player = T.table({ name = "string", letters = "number", up = "boolean", out = "boolean" })

-- skate is always there: an empty list outside a game of S.K.A.T.E.
local state = T.table({ active = "boolean", host = "boolean", skate = T.list(player) })

return {
  calls = {
    { "throwdowns.state", takes = {}, gives = { state }, example = {} },
  },
  events = {
    { "throwdown", gives = { T.table({ phase = T.words("started", "ended") }) } },
  },
}
