-- From the manual's plugins/api/time.
local T = require("shapes")

return {
  calls = {
    { "time.now", takes = {}, gives = { "number" }, example = {} },
    {
      "time.after",
      takes = { "number", T.callback() },
      gives = { "number" },
      example = { 0, function() end },
    },
    {
      "time.every",
      takes = { "number", T.callback() },
      gives = { "number" },
      example = { 100, function() end },
    },
    -- Ids count from 1, and one that no timer has is ignored.
    { "time.cancel", takes = { "number" }, gives = {}, example = { 99 } },
  },
}
