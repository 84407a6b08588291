-- From the manual's plugins/api/storage.
local T = require("shapes")

return {
  calls = {
    -- nil deletes the key, but has to be written: a missing argument raises.
    {
      "storage.set",
      takes = { "string", T.optional("any") },
      gives = {},
      example = { "best", 12 },
    },
    -- A stored vector comes back as a list of three numbers.
    { "storage.get", takes = { "string" }, gives = { T.optional("any") }, example = { "best" } },
    {
      "storage.add",
      takes = { "string", T.optional("number") },
      gives = { "number" },
      example = { "best" },
    },
    { "storage.keys", takes = {}, gives = { T.list("string") }, example = {} },
  },
}
