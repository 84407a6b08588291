-- From the manual's plugins/api/skater. The ranges of shape_launch and flip_speed are from
-- ReSkate's source.
local T = require("shapes")

local flag, number = T.optional("boolean"), T.optional("number")
local launch = T.words("grind", "ollie", "no_comply", "boneless")
local shape = T.optional(T.table(T.fields(number, "across along up")))
local setting = T.optional(T.either("number", "boolean"))
local ahead = vector.create(0, 0, 6)

return {
  calls = {
    T.call("skater.teleport", { "vector", number }, T.OK, ahead, 1),
    T.call("skater.set_velocity", { "vector", flag }, T.OK, ahead),
    T.call("skater.boost", { T.words("forward", "up", "offboard") }, T.OK, "forward"),
    T.call("skater.cruise", { number, flag }, T.OK, 6, true),
    T.call("skater.flip_speed", { number }, T.OK, 0.5),
    T.call("skater.shape_launch", { launch, shape }, T.OK, "grind", { across = 2 }),
    T.call("skater.wipeout", { number }, T.OK),
    T.call("skater.freeze", { flag }, T.OK, false),
    T.call("skater.noclip", { flag }, T.OK, true),
    T.call("skater.hide", { flag }, T.OK),
    T.call("physics.prepare", {}, {}),
    T.call("physics.stock_ready", {}, { "boolean" }),
    T.call("physics.competition", { flag }, {}, true),
    T.call("skater.push", { "vector" }, T.OK, ahead),
    T.call("skater.push_wait", {}, T.OK),
    T.call("skater.push_reset", {}, T.OK),
    T.call("skater.hold", { flag }, T.OK, true),
    T.call("physics.tune", { "string", setting }, T.OK, "PhysicsMode.JumpMaxHeight", 3),
  },
}
