-- Exceptions. Java throws its objects, which are tables; Luau and the game raise strings.

-- Runs while the stack that failed is still there, so that the exception can find its line.
local function toException(problem)
	if type(problem) == "table" or problem == "not enough memory" then
		return problem
	end
	local text = tostring(problem)
	if problem == nil or string.find(text, "^[^\n]-:%d+: attempt to .* nil") then
		local line, key = string.match(text, ":(%d+): attempt to index nil with '?([%w_]+)")
		return newNullPointer(line and javaNulls[line .. " " .. key])
	elseif string.find(text, "stack overflow$") then
		return newStackOverflow()
	end
	-- Nothing else in compiled code fails, so the game has turned down a call's arguments.
	return newIllegalArgument(fromUtf8(text))
end

-- Returns what the function threw, or nil.
local function try(body)
	local ok, problem = xpcall(body, toException)
	if not ok then
		-- With too many try blocks on the stack, there is no room even to call toException.
		return if problem == "error in error handling" then newStackOverflow() else problem
	end
end

-- The author's frames on the stack, innermost first. Each is a method's number and a line: "2:14 ".
-- A try block is a function of its own, which stands for the one that holds it.
local function authorsFrames()
	local source, frames = debug.info(1, "s"), ""
	for level = 2, 100 do
		local frameSource, line = debug.info(level, "sl")
		if not frameSource or #frames > 100 then
			break
		elseif frameSource == source and debug.info(level - 1, "f") ~= try then
			frames ..= javaLines[line] or ""
		end
	end
	return frames
end

-- The class, method, file and line of a frame, counted from 0.
local function frameAt(frames, index)
	local method, line = string.match(string.split(frames, " ")[index + 1], "(%d+):(%d+)")
	local names = javaMethods[tonumber(method)]
	return { names[1], names[2], names[3], line }
end

-- Such as " (Shop.java:12) in Shop.pay, from Stylish.wave (Stylish.java:8)".
local function describeFrames(frames)
	local text = ""
	for method, line in string.gmatch(frames, "(%d+):(%d+)") do
		local names = javaMethods[tonumber(method)]
		local name = string.match(names[1], "[^.]*$") .. "." .. names[2]
		local place = " (" .. names[3] .. ":" .. line .. ")"
		text ..= if text == "" then place .. " in " .. name else ", from " .. name .. place
	end
	return text
end

local function failInitialiser(problem)
	error(if type(problem) == "table" then initialiserFailure(problem) else problem, 0)
end
