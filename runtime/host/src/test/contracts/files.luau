-- From the manual's plugins/api/package, json and files.
local T = require("shapes")

local folder, names = T.optional("string"), T.list("string")

return {
  calls = {
    T.call("package.read", { "string" }, { T.optional("string") }, "clips/wave.fas"),
    T.call("package.read_json", { "string" }, { T.optional("any") }, "data/spots.json"),
    T.call("package.list", { folder }, { names }, "data"),
    T.call("json.encode", { "any", T.optional("boolean") }, { "string" }, { 1, 2 }, true),
    T.call("json.decode", { "string" }, { T.optional("any") }, '{"a": 1}'),
    T.call("files.write", { "string", "string" }, T.OK, "routes/loop.json", "[]"),
    T.call("files.read", { "string" }, T.orWhy("string"), "routes/loop.json"),
    T.call("files.list", { folder }, T.orWhy(names), "routes/"),
    T.call("files.reveal", { folder }, T.OK),
    T.call("files.remove", { "string" }, T.OK, "routes/loop.json"),
  },
}
