-- From the manual's plugins/api/base and plugins/events.
local T = require("shapes")

return {
  calls = {
    { "package.read", takes = { "string" }, gives = { T.optional("string") }, example = { "clips/wave.fas" } },
    {
      "log",
      takes = { "any", T.optional(T.words("info", "warn", "error")) },
      gives = {},
      example = { "Hello", "warn" },
    },
  },
  events = {
    { "load", gives = {} },
    { "unload", gives = {} },
    { "tick", gives = { "number" } },
    { "level_loaded", gives = { "string" } },
    { "level_unloading", gives = { "string" } },
  },
}
