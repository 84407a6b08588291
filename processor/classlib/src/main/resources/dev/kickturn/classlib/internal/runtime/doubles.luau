-- Doubles and floats: their bits, their order, and the parts of Math that Luau's library lacks.

local bitsBuffer = buffer.create(8)

-- The high and the low word. Which NaN Luau computes depends on the machine, so all are Java's one.
local function doubleWords(value)
	if value ~= value then
		return 0x7FF80000, 0
	end
	buffer.writef64(bitsBuffer, 0, value)
	return buffer.readu32(bitsBuffer, 4), buffer.readu32(bitsBuffer, 0)
end

local function doubleFromWords(high, low)
	buffer.writeu32(bitsBuffer, 0, low)
	buffer.writeu32(bitsBuffer, 4, high)
	return buffer.readf64(bitsBuffer, 0)
end

local function floatToBits(value)
	buffer.writef32(bitsBuffer, 0, value)
	return if value == value then buffer.readi32(bitsBuffer, 0) else 0x7FC00000
end

local function floatFromBits(bits)
	buffer.writei32(bitsBuffer, 0, bits)
	return buffer.readf32(bitsBuffer, 0)
end

-- The total order, in which -0 is before 0 and NaN is last.
local function doubleCompare(left, right)
	if left < right then
		return -1
	elseif left > right then
		return 1
	elseif left == right then
		return if 1 / left == 1 / right then 0 else math.sign(1 / left)
	end
	return if left == left then -1 elseif right == right then 1 else 0
end

-- The larger of two numbers of which neither is less: they are equal, zeros, or one is NaN.
local function tiedMax(left, right)
	return if left == right and left ~= 0 then left else left + right
end

local function roundHalfUp(value)
	local below = value // 1
	return if value - below >= 0.5 then below + 1 else below
end

local function roundHalfEven(value)
	local near = math.round(value)
	return if math.abs(value - near) == 0.5 then 2 * math.round(value / 2) else near
end

-- The power of two of the leading bit, held within the range of a type's exponent field.
local function exponentOf(value, bias)
	local _, exponent = math.frexp(value)
	return if value == 0 then -bias elseif value - value == 0 then math.max(exponent - 1, -bias) else bias + 1
end

-- The leading 21 bits of a positive number, so that a product of two such is exact.
local function leadingBits(value)
	local fraction, exponent = math.frexp(value)
	return math.ldexp(fraction - fraction % 2 ^ -21, exponent)
end
