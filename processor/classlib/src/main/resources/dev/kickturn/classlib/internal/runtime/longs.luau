-- A long is a vector of its bits: 24 in x, 24 in y and 16 in z, from the lowest. A vector is a
-- value, so `==` compares longs and making one allocates nothing.

-- From three parts of any size or sign, carrying upwards and dropping what passes 64 bits.
local function longFromParts(low, middle, high)
	middle += low // 2 ^ 24
	return vector.create(low % 2 ^ 24, middle % 2 ^ 24, (high + middle // 2 ^ 24) % 65536)
end

-- From any whole number, modulo 2^64.
local function exactToLong(value)
	return vector.create(value % 2 ^ 24, value // 2 ^ 24 % 2 ^ 24, value // 2 ^ 48 % 65536)
end

-- From two words, each taken modulo 2^32.
local function longFromWords(high, low)
	return longFromParts(low % 2 ^ 32, high % 2 ^ 32 * 256, 0)
end

-- The unsigned high and low words.
local function longWords(value)
	return value.z * 65536 + value.y // 256, value.y % 256 * 2 ^ 24 + value.x
end

local function longToInt(value)
	return (value.y * 2 ^ 24 + value.x + 2 ^ 31) % 2 ^ 32 - 2 ^ 31
end

-- One addition of two exact terms, so it rounds once.
local function longToDouble(value)
	return ((value.z + 32768) % 65536 - 32768) * 2 ^ 48 + (value.y * 2 ^ 24 + value.x)
end

-- Low bits that a double would round away are kept as one bit, so that rounding twice is harmless.
local function longToFloat(value)
	local near = longToDouble(value)
	if math.abs(near) >= 2 ^ 53 and value.x % 4096 ~= 0 then
		near = longToDouble(vector.create(value.x - value.x % 4096 + 2048, value.y, value.z))
	end
	return vector.create(near, 0, 0).x
end

local function doubleToLong(value)
	if value >= 2 ^ 63 then
		return longFromParts(-1, 0, 32768)
	end
	return exactToLong(if value == value then math.modf(math.max(value, -2 ^ 63)) + 0 else 0)
end

local function longAdd(left, right)
	return longFromParts(left.x + right.x, left.y + right.y, left.z + right.z)
end

local function longSubtract(left, right)
	return longFromParts(left.x - right.x, left.y - right.y, left.z - right.z)
end

local function longNegate(value)
	return longSubtract(vector.zero, value)
end

local function longMultiply(left, right)
	local x, y = left.x, left.y
	return longFromParts(x * right.x, x * right.y + y * right.x, x * right.z + y * right.y + left.z * right.x)
end

local function longCompareUnsigned(left, right)
	local difference = (left.z - right.z) * 2 ^ 48 + ((left.y - right.y) * 2 ^ 24 + left.x - right.x)
	return math.sign(difference)
end

local function longCompare(left, right)
	local order = longCompareUnsigned(left, right)
	return if (left.z < 32768) == (right.z < 32768) then order else 0 - order
end

local function longAnd(left, right)
	return vector.create(bit32.band(left.x, right.x), bit32.band(left.y, right.y), bit32.band(left.z, right.z))
end

local function longOr(left, right)
	return vector.create(bit32.bor(left.x, right.x), bit32.bor(left.y, right.y), bit32.bor(left.z, right.z))
end

local function longXor(left, right)
	return vector.create(bit32.bxor(left.x, right.x), bit32.bxor(left.y, right.y), bit32.bxor(left.z, right.z))
end

local function longShiftLeft(value, distance)
	return longMultiply(value, exactToLong(2 ^ (distance % 64)))
end

-- `high` is the high word, signed or not.
local function shiftWordsRight(high, low, distance)
	local divisor = 2 ^ (distance % 64)
	if divisor >= 2 ^ 32 then
		return exactToLong(high // (divisor / 2 ^ 32))
	end
	return longFromWords(high // divisor, high % divisor * (2 ^ 32 / divisor) + low // divisor)
end

local function longShiftRightUnsigned(value, distance)
	local high, low = longWords(value)
	return shiftWordsRight(high, low, distance)
end

local function longShiftRight(value, distance)
	local high, low = longWords(value)
	return shiftWordsRight(if high < 2 ^ 31 then high else high - 2 ^ 32, low, distance)
end

local function unsignedToDouble(value)
	return value.z * 2 ^ 48 + (value.y * 2 ^ 24 + value.x)
end

-- Quotient and remainder. Each round takes away a multiple that doubles show to be not too large.
local function longDivideUnsigned(rest, divisor)
	if divisor == vector.zero then
		throwDivisionByZero()
	end
	local quotient = vector.zero
	local size = unsignedToDouble(divisor)
	while longCompareUnsigned(rest, divisor) >= 0 do
		local times = exactToLong(math.max(1, unsignedToDouble(rest) / size * (1 - 2 ^ -50) // 1))
		quotient = longAdd(quotient, times)
		rest = longSubtract(rest, longMultiply(times, divisor))
	end
	return quotient, rest
end

local function longNegateIf(negative, value)
	return if negative then longNegate(value) else value
end

local function longDivideSigned(dividend, divisor)
	local minus, byMinus = dividend.z >= 32768, divisor.z >= 32768
	local quotient, rest = longDivideUnsigned(longNegateIf(minus, dividend), longNegateIf(byMinus, divisor))
	return longNegateIf(minus ~= byMinus, quotient), longNegateIf(minus, rest)
end

local function longDivide(dividend, divisor)
	return (longDivideSigned(dividend, divisor))
end

local function longRemainder(dividend, divisor)
	local _, rest = longDivideSigned(dividend, divisor)
	return rest
end
