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

local measuredText = ""
local measuredLength = 0

-- Finding the offsets would take far longer, in a loop that makes a new string each time round.
local function stringLength(text)
	local offsets = unitCache[text]
	if offsets ~= nil then
		return if offsets then #offsets - 1 else #text
	elseif text ~= measuredText then
		-- Of a text that has grown, only the new end is counted.
		local from, length = #measuredText + 1, measuredLength
		if #text < from or string.sub(text, 1, from - 1) ~= measuredText then
			from, length = 1, 0
		end
		-- utf8.len stops at each surrogate.
		local rest, stop = utf8.len(text, from)
		while not rest do
			length += utf8.len(text, from, stop - 1) + 1
			from = stop + 3
			rest, stop = utf8.len(text, from)
		end
		measuredText, measuredLength = text, length + rest
	end
	return measuredLength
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

-- The index of the unit that starts at a byte.
local function indexOfByte(text, offset)
	local offsets = unitOffsets(text)
	if not offsets then
		return offset - 1
	end
	local low, high = 1, #offsets
	while low < high do
		local middle = (low + high) // 2
		if offsets[middle] < offset then
			low = middle + 1
		else
			high = middle
		end
	end
	return low - 1
end

-- The byte at which a unit starts. An index out of range counts as the nearer end.
local function byteOfIndex(text, index)
	local offsets = unitOffsets(text)
	return if offsets then offsets[math.clamp(index + 1, 1, #offsets)] else math.clamp(index, 0, #text) + 1
end

-- No unit's bytes are a part of another's, so a search for bytes finds whole units. Here and below,
-- joining a part to "" makes a null fail as a NullPointerException.
local function findText(text, part, from)
	local found = string.find(text, part .. "", byteOfIndex(text, from), true)
	return if found then indexOfByte(text, found) else -1
end

local function findLastText(text, part, from)
	local size = #part
	local skipped = math.max(0, #text - size + 1 - byteOfIndex(text, from))
	local found = from >= 0 and string.find(string.reverse(text), string.reverse(part), skipped + 1, true)
	return if found then indexOfByte(text, #text - found - size + 2) else -1
end

local function startsWith(text, prefix)
	return string.sub(text, 1, #prefix) == prefix
end

local function endsWith(text, suffix)
	return #suffix == 0 or string.sub(text, -#suffix) == suffix
end

-- A list with a string for each unit.
local function splitUnits(text)
	if utf8.len(text) == #text then
		return string.split(text, "")
	end
	local units = {}
	for unit in string.gmatch(text, ".[\128-\191]*") do
		table.insert(units, unit)
	end
	return units
end

local function replaceText(text, old, replacement)
	if #old > 0 then
		return table.concat(string.split(text, old), replacement .. "")
	end
	return replacement .. string.gsub(text, ".[\128-\191]*", function(unit)
		return unit .. replacement
	end)
end

local function trimText(text)
	local first = string.find(text, "[!-\255]")
	return if first then string.match(text, "^.*[!-\255]", first) else ""
end

local function compareText(left, right)
	for offset = 1, math.min(#left, #right) do
		if string.byte(left, offset) ~= string.byte(right, offset) then
			local start = offset
			while string.byte(left, start) // 64 == 2 do
				start -= 1
			end
			return unitAtByte(left, start) - unitAtByte(right, start)
		end
	end
	return stringLength(left) - stringLength(right)
end

local textHashes = {}
local hashedTexts = 0

-- The latest are kept, as a switch or a map asks for the same ones again and again.
local function hashText(text)
	local hash = textHashes[text]
	if hash then
		return hash
	end
	hash = 0
	for offset = 1, #text do
		local byte = string.byte(text, offset)
		if byte < 128 then
			hash = (hash * 31 + byte) % 2 ^ 32
		elseif byte >= 192 then
			hash = (hash * 31 + unitAtByte(text, offset)) % 2 ^ 32
		end
	end
	hash = (hash + 2 ^ 31) % 2 ^ 32 - 2 ^ 31
	hashedTexts += 1
	if hashedTexts % 256 == 0 then
		textHashes = {}
	end
	textHashes[text] = hash
	return hash
end

-- The constant regular expressions, by their source.
local constantPatterns = {}

local function textOfUnits(units, from, to)
	local parts = table.create(to - from)
	for key = from + 1, to do
		table.insert(parts, utf8.char(units[key]))
	end
	return table.concat(parts)
end

local function textOfPoint(point)
	return if point < 65536 then utf8.char(point) else utf8.char(55232 + point // 1024, 56320 + point % 1024)
end
