-- From the manual's plugins/api/base and plugins/events.
local T = require("shapes")

return {
  calls = {
    { "id", constant = true, takes = {}, gives = { "string" }, example = {} },
    { "side", constant = true, takes = {}, gives = { T.words("client", "server") }, example = {} },
    { "api_version", constant = true, takes = {}, gives = { "number" }, example = {} },
    T.call("level.current", {}, { T.optional(T.table({ name = "string" })) }),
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
