-- Numbers as text, and as bits.

-- Luau prints the shortest digits that read back as the same double; Java lays them out otherwise.
local function doubleToString(value)
	local size = math.abs(value)
	if size >= 1e-3 and size < 1e7 or size == 0 then
		return if value % 1 == 0 then value .. ".0" else tostring(value)
	elseif not (size < math.huge) then
		return if value ~= value then "NaN" elseif value > 0 then "Infinity" else "-Infinity"
	end
	local whole, fraction, exponent = string.match(tostring(size), "(%d+)%.?(%d*)e?(.*)")
	local zeros, first, rest = string.match(whole .. fraction, "^(0*)(%d)(%d-)0*$")
	return (if value < 0 then "-" else "")
		.. first
		.. "."
		.. (if rest == "" then "0" else rest)
		.. "E"
		.. (tonumber(exponent) or 0) + #whole - #zeros - 1
end
