-- The border with the game.

-- The game shows only a string as an error, so an exception that gets this far becomes one.
local function raiseInGame(problem)
	error(if type(problem) == "table" then toUtf8(describe(problem)) else problem, 0)
end

local function runEntry(main)
	local ok, problem = xpcall(main, toException)
	if not ok then
		raiseInGame(problem)
	end
end

local function gameFunction(receiver)
	local receive = receiveOf(receiver)
	return function(...)
		local ok, problem = xpcall(receive, toException, receiver, ...)
		if not ok then
			raiseInGame(problem)
		end
	end
end

local function required(call, name)
	return call or throwMissingCall(name)
end

local function append(list, item)
	list[#list + 1] = item
end

local function sortedKeys(map)
	local keys = {}
	for key in map or keys do
		table.insert(keys, key)
	end
	table.sort(keys)
	return keys
end

local function joinSurrogates(high, low)
	return utf8.char(65536 + unitAtByte(high, 1) % 1024 * 1024 + unitAtByte(low, 1) % 1024)
end

-- As in Java, half of a surrogate pair becomes a question mark.
local function toUtf8(text)
	if not text or utf8.len(text) then
		return text
	end
	local joined = string.gsub(text, "(\237[\160-\175].)(\237[\176-\191].)", joinSurrogates)
	return (string.gsub(joined, "\237[\160-\191].", "?"))
end

local function splitSurrogates(character)
	local point = utf8.codepoint(character) - 65536
	return utf8.char(55296 + point // 1024, 56320 + point % 1024)
end

-- A byte that is not UTF-8 becomes U+FFFD.
local function fromUtf8(text)
	if type(text) ~= "string" then
				return ""
	end
	local length, bad = utf8.len(text)
	while not length do
		text = string.sub(text, 1, bad - 1) .. "\u{fffd}" .. string.sub(text, bad + 1)
		length, bad = utf8.len(text, bad)
	end
	return if length == #text then text else (string.gsub(text, "[\240-\244]...", splitSurrogates))
end
