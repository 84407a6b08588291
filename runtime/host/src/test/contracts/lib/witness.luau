-- Holds whatever it runs in to one contract. It leaves in storage what it has not seen yet, what
-- was wrong, and the contract itself without its examples.
local contract = require("contract")

local unseen, faults = {}, {}
local check, makeCall

local function checkAll(shapes, values, where)
  for i = 1, math.max(#shapes, values.n) do
    for _, fault in check(shapes[i] or "nil", values[i], `{where} {i}`) do
      table.insert(faults, fault)
    end
  end
end

local function checkTable(shape, value, where)
  local found = {}
  local function part(partShape, key, item)
    local more = check(partShape, item, `{where}.{key}`)
    table.move(more, 1, #more, #found + 1, found)
  end
  for key, item in value do
    if shape.kind == "table" then
      part(shape.fields[key] or "nil", key, item)
    elseif shape.kind == "map" then
      part(shape.of[1], key, key)
      part(shape.of[2], key, item)
    else
      part("number", key, key)
      part(if shape.kind == "list" then shape.of[1] else "number", key, item)
    end
  end
  for key, field in shape.fields or {} do
    if value[key] == nil then
      part(field, key, nil)
    end
  end
  if shape.kind == "quaternion" and #value ~= 4 then
    table.insert(found, `{where} has {#value} numbers`)
  end
  return found
end

function check(shape, value, where)
  local kind = if type(shape) == "string" then shape else shape.kind
  if kind == "optional" then
    return if value == nil then {} else check(shape.of[1], value, where)
  elseif kind == "either" then
    for _, choice in shape.of do
      if #check(choice, value, where) == 0 then
        return {}
      end
    end
  elseif kind == "object" and value ~= nil then
    for _, method in contract.objects[shape.name] do
      makeCall(`{shape.name}:{method[1]}`, method, function(...)
        return value[method[1]](value, ...)
      end)
    end
    return {}
  elseif type(value) == "table" and table.find({ "table", "list", "map", "quaternion" }, kind) then
    return checkTable(shape, value, where)
  elseif kind == "false" and value == false then
    return {}
  elseif kind == "words" and table.find(shape.of, value) then
    return {}
  elseif kind == typeof(value) or (kind == "any" and value ~= nil) or (kind == "callback" and type(value) == "function") then
    return {}
  end
  return { `{where} is the {typeof(value)} {value}, not {kind}` }
end

local function watcher(name, shapes)
  unseen[name] = true
  return function(...)
    unseen[name] = nil
    checkAll(shapes, table.pack(...), name)
  end
end

function makeCall(name, call, target)
  local arguments = table.pack(table.unpack(call.example))
  checkAll(call.takes, arguments, `{name} takes`)
  for i, shape in call.takes do
    local present = if shape.kind == "optional" then shape.of[1] else shape
    if present.kind == "callback" and arguments[i] then
      arguments[i] = watcher(`{name} calls back`, present.of)
    end
  end
  local results = table.pack(target(table.unpack(arguments, 1, arguments.n)))
  checkAll(call.gives, results, `{name} gives`)
  -- Nil fits an optional result, but shows nothing of it.
  if #call.gives == 0 or results[1] ~= nil or call.mayGiveNothing then
    unseen[name] = nil
  end
end

local function functionOf(call)
  local found = reskate
  for _, name in call[1]:split(".") do
    found = found[name]
  end
  return if call.constant then function()
    return found
  end else found
end

local function withoutExamples(value)
  if type(value) ~= "table" then
    return value
  end
  local copy = {}
  for key, item in value do
    if key ~= "example" and key ~= "prepare" then
      copy[if key == 1 and value.gives then "name" else key] = withoutExamples(item)
    end
  end
  return copy
end

for _, event in contract.events or {} do
  reskate.on(event[1], watcher(event[1], event.gives))
end
for _, call in contract.calls do
  unseen[call[1]] = true
end
for name, methods in contract.objects or {} do
  for _, method in methods do
    unseen[`{name}:{method[1]}`] = true
  end
end

-- A call that had nothing to give is made again later.
local function callUnseen()
  for _, call in contract.calls do
    if unseen[call[1]] then
      makeCall(call[1], call, functionOf(call))
    end
  end
end

if contract.prepare then
  contract.prepare()
end
reskate.time.every(100, callUnseen)
reskate.on("unload", function()
  reskate.storage.set("witness", { unseen = unseen, faults = faults })
end)
reskate.storage.set("contract", withoutExamples(contract))
