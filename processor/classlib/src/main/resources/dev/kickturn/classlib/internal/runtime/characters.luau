-- Searches the tables of unicode.luau in place. A table is a string of records of one width, in
-- base 92. Each starts with three digits for the code point at which a run starts.

local function readDigits(data, from, to)
	local number = 0
	for offset = from, to do
		number = number * 92 + string.byte(data, offset) - 35
	end
	return number
end

-- How many runs start at or before a code point, and how far into the last of them it is. Planes 4
-- to 13 are empty, so the tables leave them out and three digits are enough.
local function findRun(data, width, point)
	local key = if point >= 917504 and point < 1114112 then point - 589824 else math.min(point, 262144)
	local low, high, start = 0, #data // width, 0
	while low < high do
		local middle = (low + high) // 2
		local first, second, third = string.byte(data, middle * width + 1, middle * width + 3)
		local found = (first * 92 + second) * 92 + third - 299495
		if found <= key then
			low, start = middle + 1, found
		else
			high = middle
		end
	end
	return low, key - start
end

-- The runs of a set are in it and out of it by turns.
local function isInSet(data, point)
	return findRun(data, 3, point) % 2 == 1
end

-- A record's other digits are twice its value, plus 1 if every second code point has 0 instead.
local function valueInRuns(data, width, point)
	local run, distance = findRun(data, width, point)
	local entry = if run > 0 then readDigits(data, run * width - width + 4, run * width) else 0
	return if entry % 2 + distance % 2 == 2 then 0 else entry // 2
end

-- The value is the distance to the other case, with the sign in its lowest bit.
local function otherCase(data, point)
	local value = valueInRuns(data, 6, point)
	return point + (if value % 2 == 0 then value else -value - 1) / 2
end

local function decimalDigit(point)
	local run, distance = findRun(unicodeDigits, 3, point)
	return if run % 2 == 1 then distance % 10 else -1
end

local function numericValue(point)
	local value = valueInRuns(unicodeNumbers, 8, point)
	return if value == 0 then -1 else point + 2 ^ 30 - value
end

-- The upper case of a letter that becomes two or three, or nil.
local function longUpperCase(point)
	local run, distance = findRun(unicodeLongUpperCases, 12, point)
	if run == 0 or distance > 0 then
		return nil
	end
	local text = ""
	for offset = run * 12 - 8, run * 12, 3 do
		local unit = readDigits(unicodeLongUpperCases, offset, offset + 2)
		text ..= if unit > 0 then utf8.char(unit) else ""
	end
	return text
end
