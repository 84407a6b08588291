-- Runs one script that can only print.
local function print(...)
  send("line", printed(...))
end

local reskate = table.freeze({
  log = function(text)
    print(text)
  end,
})

local function main()
  local ok, result = pcall(receiveChunk)
  if ok then
    ok, result = pcall(result)
  end
  if ok then
    send("done")
  else
    send("failed", describe(result))
  end
end

return { print = print, reskate = reskate }, main
