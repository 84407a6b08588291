-- Runs a plugin: passes each call of reskate's to the JVM, and runs the callbacks that it asks for.

-- Sends a request and gives its answer. Until that comes, the JVM may run callbacks. The stopwatch
-- runs only in the plugin's own code.
local function request(...)
  local callersMillis = stopWatch()
  local message = ask(...)
  while message[1] == "run" do
    local callback = functions[message[2]]
    for _, forgotten in message[3] do
      functions[forgotten] = nil
    end
    startWatch(0)
    local ok, thrown = pcall(callback, table.unpack(message, 4, message.n))
    local millis = stopWatch()
    message = if ok then ask("done", millis) else ask("failed", millis, describe(thrown))
  end
  startWatch(callersMillis)
  if message[1] == "raise" then
    error(message[2], 0)
  end
  return table.unpack(message, 2, message.n)
end

local function requester(kind, name)
  return function(...)
    return request(kind, name, ...)
  end
end

local handles = setmetatable({}, { __mode = "v" })

function makeHandle(id, methods)
  local handle = handles[id]
  if not handle then
    handle = {}
    for _, name in methods do
      handle[name] = requester("method", name)
    end
    handles[id], handleIds[handle] = table.freeze(handle), id
  end
  return handle
end

local function seal(calls)
  for _, member in calls do
    if type(member) == "table" then
      seal(member)
    end
  end
  table.freeze(calls)
end

local reskate, paths, entry = request("describe")
for _, path in paths do
  local names, calls = string.split(path, "."), reskate
  for i = 1, #names - 1 do
    calls[names[i]] = calls[names[i]] or {}
    calls = calls[names[i]]
  end
  calls[names[#names]] = requester("call", path)
end
seal(reskate)

local modules, loading = {}, {}

local function load(path)
  if loading[path] then
    error(`require: {path} requires itself, through a circle of modules`, 0)
  end
  if modules[path] == nil then
    -- The game compiles the entry before its time starts, and a module within it.
    local millis = if path == entry then stopWatch() else nil
    local chunk = askForChunk(path)
    if millis then
      startWatch(millis)
    end
    loading[path] = true
    local ok, result = pcall(chunk)
    loading[path] = nil
    if not ok then
      error(result, 0)
    end
    modules[path] = if result == nil then true else result
  end
  return modules[path]
end

local function require(name)
  return load(request("require", name))
end

local function print(...)
  reskate.log(printed(...))
end

local function main()
  math.randomseed(0)
  request("ready", function()
    load(entry)
  end)
end

return { reskate = reskate, require = require, print = print }, main
