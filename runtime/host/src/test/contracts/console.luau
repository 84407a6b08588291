-- From the manual's plugins/api/console.
local T = require("shapes")

local subcommand = T.table({
  name = "string",
  args = T.optional("string"),
  help = T.optional("string"),
})

return {
  calls = {
    -- A name that is taken raises; there is no refusal.
    {
      "console.command",
      takes = {
        "string",
        "string",
        T.callback(T.list("string")),
        T.optional(T.list(subcommand)),
      },
      gives = {},
      example = {
        "wave",
        "Waves a hand",
        function() end,
        { { name = "twice", args = "[speed]", help = "Waves two times" } },
      },
    },
    { "console.print", takes = { "any" }, gives = {}, example = { "Hello" } },
  },
}
