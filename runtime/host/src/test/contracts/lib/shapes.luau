-- The words in which a contract is written. A shape is one of these, or a name that typeof gives,
-- or "false", or "any" for all but nil.
local T = {}

function T.optional(shape)
  return { kind = "optional", of = { shape } }
end

function T.either(...)
  return { kind = "either", of = { ... } }
end

function T.words(...)
  return { kind = "words", of = { ... } }
end

function T.list(item)
  return { kind = "list", of = { item } }
end

function T.map(key, value)
  return { kind = "map", of = { key, value } }
end

-- It has these keys and no others.
function T.table(fields)
  return { kind = "table", fields = fields }
end

-- A function of the plugin's, which the game calls with these.
function T.callback(...)
  return { kind = "callback", of = { ... } }
end

-- One of the contract's objects.
function T.object(name)
  return { kind = "object", name = name }
end

-- The results of a call that gives a value, or nil and a reason.
function T.orWhy(shape)
  return { T.optional(shape), T.optional("string") }
end

-- A call, with the arguments of an example.
function T.call(name, takes, gives, ...)
  return { name, takes = takes, gives = gives, example = { ... } }
end

-- A table whose named fields are all of one shape, with any further ones.
function T.fields(shape, names, more)
  local fields = more or {}
  for name in names:gmatch("%S+") do
    fields[name] = shape
  end
  return fields
end

local parts = { "Head", "Neck", "Upper chest", "Chest", "Lower back", "Spine", "Pelvis" }
for _, limb in { "hand", "forearm", "upper arm", "collarbone", "thigh", "shin", "foot", "toes" } do
  table.insert(parts, "Left " .. limb)
  table.insert(parts, "Right " .. limb)
end

T.BODY_PART = T.words(table.unpack(parts))
T.OK = { "boolean", T.optional("string") }
T.QUATERNION = { kind = "quaternion" }

return T
