-- From the manual's plugins/api/board. The arguments of scale are from ReSkate's source.
local T = require("shapes")

local bone = T.table({ position = "vector", rotation = T.QUATERNION, scale = "vector" })
local pose = T.table({
  position = "vector",
  rotation = T.optional(T.QUATERNION),
  space = T.optional(T.words("local", "world")),
})
local motion = T.table({ velocity = "vector", spin = T.optional("vector"), ground = "number" })

return {
  calls = {
    -- Its keys start at 0.
    T.call("board.bones", {}, { T.optional(T.map("number", bone)) }),
    T.call("board.set", { "number", pose }, T.OK, 3, { position = vector.one }),
    T.call("board.scale", { "number", T.optional(T.either("number", "vector")) }, T.OK, 3, 2),
    T.call("board.hide", { "number" }, T.OK, 3),
    T.call("board.park", { T.list("number") }, {}, { 12, 13 }),
    T.call("board.toss", { T.list("number"), motion }, T.OK, { 8 }, { velocity = vector.one, ground = 0 }),
    T.call("board.clear", { T.optional("number") }, {}),
  },
}
