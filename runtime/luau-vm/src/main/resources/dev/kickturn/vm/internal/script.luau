-- Runs one script that can only print.
local function print(...)
  tell("line", printed(...))
end

local reskate = table.freeze({
  log = function(text)
    print(text)
  end,
})

local function main()
  local ok, result = pcall(askForChunk, "script")
  if ok then
    ok, result = pcall(result)
  end
  if ok then
    tell("done")
  else
    tell("failed", describe(result))
  end
end

return { print = print, reskate = reskate }, main
