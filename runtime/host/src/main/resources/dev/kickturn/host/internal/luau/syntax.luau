-- Compiles one source file without running it, and tells what is wrong with it.
local function main()
  local ok, result = pcall(askForChunk, "file")
  tell(if ok then "" else describe(result))
end

return {}, main
