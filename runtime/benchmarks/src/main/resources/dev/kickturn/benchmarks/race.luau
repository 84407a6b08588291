-- Runs two plugins' tick handlers in turns, checks that they log the same, and prints the median
-- ratio of their times.
local ROUNDS, TICKS = 21, 6000

local function start(plugin)
	local runner = { lines = {} }
	plugin({
		on = function(_, handler)
			runner.tick = handler
		end,
		log = function(text)
			runner.lines[#runner.lines % 100 + 1] = text
			runner.last = text
		end,
		animation = {
			playing = function()
				return false
			end,
		},
	})
	return runner
end

local function time(runner)
	local tick, before = runner.tick, os.clock()
	for _ = 1, TICKS do
		tick(16)
	end
	return os.clock() - before
end

local exported, twin = start(plugins[1]), start(plugins[2])
local ratios = {}
for round = 1, ROUNDS do
	ratios[round] = time(exported) / time(twin)
	assert(twin.last and exported.last == twin.last, `{exported.last} is not {twin.last}`)
end
table.sort(ratios)
print(string.format("%.2f times (quartiles %.2f and %.2f)", ratios[11], ratios[6], ratios[16]))
