-- A Java string is a Luau string in which each UTF-16 unit is encoded as UTF-8 would encode it
-- alone. So `..`, `==` and `<` do what Java does, and most text needs no converting.

local unitCache = {}
local cachedStrings = 0

-- False for ASCII, whose bytes are its units. Otherwise where each unit starts, and then the end.
-- It is kept, so that a loop over a string's indexes does not scan the string each time.
local function unitOffsets(text)
	local offsets = unitCache[text]
	if offsets == nil then
		offsets = false
		if utf8.len(text) ~= #text then
			offsets = {}
			for offset in string.gmatch(text, "()[^\128-\191]") do
				table.insert(offsets, offset)
			end
			table.insert(offsets, #text + 1)
		end
		cachedStrings += 1
		if cachedStrings % 64 == 0 then
			unitCache = {}
		end
		unitCache[text] = offsets
	end
	return offsets
end

local function stringLength(text)
	local offsets = unitOffsets(text)
	return if offsets then #offsets - 1 else #text
end

-- utf8.codepoint refuses surrogates.
local function unitAtByte(text, offset)
	local first, second, third = string.byte(text, offset, offset + 2)
	if first < 128 then
		return first
	elseif first < 224 then
		return first % 32 * 64 + second % 64
	end
	return first % 16 * 4096 + second % 64 * 64 + third % 64
end

-- The index is in range.
local function unitAt(text, index)
	local offsets = unitOffsets(text)
	return if offsets then unitAtByte(text, offsets[index + 1]) else string.byte(text, index + 1)
end

-- The indexes are in range.
local function substring(text, from, to)
	local offsets = unitOffsets(text)
	if offsets then
		return string.sub(text, offsets[from + 1], offsets[to + 1] - 1)
	end
	return string.sub(text, from + 1, to)
end
