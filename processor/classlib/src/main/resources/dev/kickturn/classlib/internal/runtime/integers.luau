-- The int operations that take more than an expression.

local function intMultiply(left, right)
	local high = left * (right // 65536) % 65536
	return (high * 65536 + left * (right % 65536) + 2 ^ 31) % 2 ^ 32 - 2 ^ 31
end

local function intDivide(dividend, divisor)
	if divisor == 0 then
		throwDivisionByZero()
	end
	return (math.modf(dividend / divisor) + 2 ^ 31) % 2 ^ 32 - 2 ^ 31
end

-- Adding 0 turns a negative zero into zero.
local function intRemainder(dividend, divisor)
	if divisor == 0 then
		throwDivisionByZero()
	end
	return math.fmod(dividend, divisor) + 0
end

local function doubleToInt(value)
	return if value == value then math.modf(math.clamp(value, -2 ^ 31, 2 ^ 31 - 1)) + 0 else 0
end

local function compare(left, right, unordered)
	return if left < right then -1 elseif left > right then 1 elseif left == right then 0 else unordered
end

local function bitCount(bits)
	local count = 0
	bits %= 2 ^ 32
	while bits > 0 do
		bits = bit32.band(bits, bits - 1)
		count += 1
	end
	return count
end
