-- Exceptions. Java throws its objects, which are tables; Luau and the game raise strings.

-- Runs while the stack that failed is still there, so that the exception can find its line.
local function toException(problem)
	if type(problem) == "table" or problem == "not enough memory" then
		return problem
	end
	local text = tostring(problem)
	if problem == nil or string.find(text, "^[^\n]-:%d+: attempt to .* nil") then
		return newNullPointer()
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

-- The innermost line of the author's on the stack, as the assembler encodes it, or 0.
local function authorsLine()
	local source = debug.info(1, "s")
	for level = 2, 100 do
		local frameSource, line = debug.info(level, "sl")
		if not frameSource then
			break
		elseif frameSource == source and (javaLines[line] or 0) > 0 then
			return javaLines[line]
		end
	end
	return 0
end

local function fileOfLine(code)
	return javaFiles[code % #javaFiles + 1]
end

local function numberOfLine(code)
	return code // #javaFiles
end

local function failInitialiser(problem)
	error(if type(problem) == "table" then initialiserFailure(problem) else problem, 0)
end
