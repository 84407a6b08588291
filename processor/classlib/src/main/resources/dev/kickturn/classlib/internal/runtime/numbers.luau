-- Numbers as text.

-- The significant digits of an unsigned decimal, and how many places the point is after their start.
local function decimalDigits(text)
	local whole, fraction, exponent = string.match(text, "(%d+)%.?(%d*)[eE]?(.*)")
	local zeros, digits = string.match(whole .. fraction, "^(0*)(%d-)0*$")
	return digits, (tonumber(exponent) or 0) + #whole - #zeros
end

-- Luau prints the shortest digits that read back as the same double; Java lays them out otherwise.
local function doubleToString(value)
	local size = math.abs(value)
	if size >= 1e-3 and size < 1e7 or size == 0 then
		return if value % 1 == 0 then value .. ".0" else tostring(value)
	elseif not (size < math.huge) then
		return if value ~= value then "NaN" elseif value > 0 then "Infinity" else "-Infinity"
	end
	-- Java shows two digits even where one would do, and for the tiniest the second is not 0.
	local digits, point = decimalDigits(if size < 1e-322 then string.format("%.1e", size) else size)
	return (if value < 0 then "-" else "")
		.. string.sub(digits, 1, 1)
		.. "."
		.. (if #digits > 1 then string.sub(digits, 2) else 0)
		.. "E"
		.. point - 1
end

-- Prints the double with the fewest digits that is the same float. A normal float keeps any six.
local function floatToString(value)
	for places = if math.abs(value) < 2 ^ -126 then 1 else 5, 8 do
		local near = tonumber(string.format("%." .. places .. "e", value))
		if near and vector.create(near, 0, 0).x == value then
			return doubleToString(near)
		end
	end
	return doubleToString(value)
end

-- The unsigned number with these two words. Java takes a radix that it has no digits for as 10.
local function wordsToString(radix, high, low)
	if radix < 2 or radix > 36 then
		radix = 10
	end
	local text = ""
	repeat
		low += high % radix * 2 ^ 32
		local digit = low % radix
		text = string.char(digit + if digit < 10 then 48 else 87) .. text
		high, low = high // radix, low // radix
	until high + low == 0
	return text
end

local function longToString(value, radix)
	local near = longToDouble(value)
	if radix == 10 and math.abs(near) < 2 ^ 53 then
		return tostring(near)
	end
	return (if near < 0 then "-" else "") .. wordsToString(radix, longWords(longNegateIf(near < 0, value)))
end

-- Nil unless Java reads the trimmed text as a number. tonumber alone would take "inf" and "0x10".
local function readDouble(text)
	local number = string.match(text, "^([%d.eE+-]+)[dDfF]?$")
		or string.match(text, "^([+-]?0[xX][%x.]+[pP][+-]?%d+)[dDfF]?$")
		or string.match(text, "^[+-]?Infinity$")
	return number and tonumber(number)
end
