-- The start of every driver: messages to and from the JVM, in the format that Wire.java describes.
-- A driver returns the globals to add, and the function that then runs it.
local port, PIECE = ...

local DEEPEST = 100

-- Functions cross by number, and stay here until the JVM forgets them.
local functions, lastFunction = {}, 0
-- The game's objects: each one's number, and how a driver makes one.
local handleIds = setmetatable({}, { __mode = "k" })
local makeHandle

local HEX, ESCAPED, UNESCAPED = {}, {}, {}
for code = 0, 255 do
  local hex = string.format("%02X", code)
  HEX[string.char(code)] = hex
  ESCAPED[string.char(code)] = "%" .. hex
  UNESCAPED[hex] = string.char(code)
end

local function encode(value, out, open, depth)
  local kind = type(value)
  if kind == "string" then
    table.insert(out, "s" .. string.gsub(value, "[^%w._-]", ESCAPED))
  elseif kind == "number" then
    table.insert(out, "d" .. tostring(value))
  elseif kind == "nil" then
    table.insert(out, "n")
  elseif kind == "boolean" then
    table.insert(out, if value then "t" else "f")
  elseif kind == "vector" then
    table.insert(out, `v d{value.x} d{value.y} d{value.z}`)
  elseif kind == "buffer" then
    table.insert(out, "b" .. string.gsub(buffer.tostring(value), ".", HEX))
  elseif kind == "function" then
    lastFunction += 1
    functions[lastFunction] = value
    table.insert(out, "c" .. lastFunction)
  elseif handleIds[value] then
    table.insert(out, "h" .. handleIds[value])
  elseif kind ~= "table" then
    table.insert(out, "?" .. kind)
  elseif open[value] then
    table.insert(out, "?table%20that%20holds%20itself")
  elseif depth > DEEPEST then
    table.insert(out, "?table%20nested%20too%20deeply")
  else
    open[value] = true
    table.insert(out, "{")
    for key, item in next, value do
      encode(key, out, open, depth + 1)
      encode(item, out, open, depth + 1)
    end
    table.insert(out, "}")
    open[value] = nil
  end
end

-- Returns the value that starts at tokens[at], and where the next one starts.
local function decode(tokens, at)
  local tag, text = string.sub(tokens[at], 1, 1), string.sub(tokens[at], 2)
  at += 1
  if tag == "s" then
    return string.gsub(text, "%%(%x%x)", UNESCAPED), at
  elseif tag == "d" then
    return tonumber(text), at
  elseif tag == "t" or tag == "f" then
    return tag == "t", at
  elseif tag == "v" then
    local x, y, z = decode(tokens, at), decode(tokens, at + 1), (decode(tokens, at + 2))
    return vector.create(x, y, z), at + 3
  elseif tag == "b" then
    return buffer.fromstring((string.gsub(text, "..", UNESCAPED))), at
  elseif tag == "h" then
    local methods, after = decode(tokens, at)
    return makeHandle(tonumber(text), methods), after
  elseif tag == "{" then
    local result = {}
    while tokens[at] ~= "}" do
      local key
      key, at = decode(tokens, at)
      result[key], at = decode(tokens, at)
    end
    return result, at + 1
  end
  return nil, at
end

-- A question and the start of its answer are one operation of the port's, so that not even a stack
-- overflow can come between them and leave the two sides out of step.
local function transmit(operation, ...)
  local values, out, open = table.pack(...), {}, {}
  for i = 1, values.n do
    encode(values[i], out, open, 1)
  end
  local line, at = table.concat(out, " "), 1
  while #line - at >= PIECE do
    local _ = port["+" .. string.sub(line, at, at + PIECE - 1)]
    at += PIECE
  end
  return port[operation .. string.sub(line, at)]
end

local function tell(...)
  transmit(".", ...)
end

-- Gives the answer's values as table.pack would.
local function ask(...)
  local pieces = { transmit("?", ...) }
  while #pieces[#pieces] == PIECE do
    table.insert(pieces, port[">"])
  end
  local tokens, at = string.split(table.concat(pieces), " "), 1
  local values, count = {}, 0
  while at <= #tokens do
    count += 1
    values[count], at = decode(tokens, at)
  end
  values.n = count
  return values
end

-- Gives a source file's function, or raises its syntax error.
local function askForChunk(path)
  local chunk = transmit("c", "source", path)
  return if type(chunk) == "function" then chunk else error(chunk, 0)
end

-- A stopwatch of real time, which starts at so many milliseconds and gives them when it is stopped.
-- The way through the port takes time too, which the first of two crossings is there to measure.
local function startWatch(millis)
  local _ = port["(" .. millis]
  local _ = port["["]
end

local function stopWatch()
  return port["]"]
end

local function describe(thrown)
  local kind = type(thrown)
  return if kind == "string" or kind == "number"
    then tostring(thrown)
    else "an error that is not a string"
end

-- The line that print makes of its arguments.
local function printed(...)
  local values = table.pack(...)
  for i = 1, values.n do
    values[i] = tostring(values[i])
  end
  return table.concat(values, "\t")
end
