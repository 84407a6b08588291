-- The parts of String.format that work on digits.

-- The collector empties this, so formats that are built on the fly do not pile up.
local parsedFormats = setmetatable({}, { __mode = "v" })

-- Keeps so many digits, rounding half up. A carry out of the first digit moves the point.
local function roundDigits(digits, point, count)
	if count < 0 or (string.byte(digits, count + 1) or 0) < 53 then
		return string.sub(digits, 1, math.max(count, 0)), point
	end
	local head, last = string.match(string.sub(digits, 1, count), "^(.*)([0-8])")
	if head then
		return head .. last + 1, point
	end
	return "1", point + 1
end

-- An unsigned decimal as %e, %f or %g shows it. Its point is there even if no digit follows.
local function layOutDecimal(text, style, places)
	local digits, point = decimalDigits(text)
	local exponent = ""
	if style == "g" then
		places = math.max(places - 1, 0)
	end
	digits, point = roundDigits(digits, if digits == "" then 1 else point, places + if style == "f" then point else 1)
	if style == "g" and point > -4 and point <= places + 1 then
		places += 1 - point
	elseif style ~= "f" then
		exponent, point = string.format("e%+03d", point - 1), 1
	end
	digits = string.rep("0", 1 - point) .. digits
	point = math.max(point, 1)
	digits ..= string.rep("0", point + places)
	return string.sub(digits, 1, point) .. "." .. string.sub(digits, point + 1, point + places) .. exponent
end

local function groupDigits(text)
	repeat
		local before = text
		text = string.gsub(text, "^(%-?%d+)(%d%d%d)", "%1,%2")
	until text == before
	return text
end

-- %f with up to nine places. Java rounds the shortest digits that read back as the value, half up.
-- They reach a tie of 15 digits or fewer just when the value reaches the double nearest that tie.
local function fixedDecimal(value, places)
	local size, scale = math.abs(value), 10 ^ places
	local steps = size * scale // 1
	local sign = if value < 0 or 1 / value < 0 then "-" else ""
	if steps < 1e14 then
		if size >= (steps + 0.5) / scale then
			steps += 1
		end
		return sign .. steps // scale .. if places > 0 then "." .. string.sub(steps % scale + scale, 2) else ""
	elseif size < math.huge then
		return sign .. string.gsub(layOutDecimal(tostring(size), "f", places), "%.$", "")
	end
	return if value == value then sign .. "Infinity" else "NaN"
end

-- NaN and the infinities get spaces.
local function padWithZeros(number, width)
	local sign, digits = string.match(number, "^([+-]?)(%x.*)")
	if digits then
		return sign .. string.rep("0", width - #number) .. digits
	end
	return string.rep(" ", width - #number) .. number
end
