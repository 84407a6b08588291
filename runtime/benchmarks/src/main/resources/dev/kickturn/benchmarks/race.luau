-- Runs two plugins' tick handlers in turns, checks that they log and pose the same, and prints the
-- median ratio of their times.
local ROUNDS = 21

local function start(plugin)
	local runner = { lines = {} }
	plugin({
		on = function(event, handler)
			runner[event] = handler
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
		time = {
			after = function(_, task)
				task()
			end,
		},
		package = {
			read = function(path)
				return files[path]
			end,
		},
		skater = {
			pose = function(joints, weight)
				assert(weight <= 1, "the place is empty")
				runner.posed = joints
				return true
			end,
		},
	})
	return runner
end

local function time(runner, ticks)
	local tick, before = runner.tick, os.clock()
	for _ = 1, ticks do
		tick(16)
	end
	return os.clock() - before
end

local function checkAlike(exported, twin)
	assert(twin.last or twin.posed, "the twin does nothing")
	assert(exported.last == twin.last, `{exported.last} is not {twin.last}`)
	for joint, change in twin.posed or {} do
		local a, b = change.place.rotation, exported.posed[joint].place.rotation
		local cosine = a[1] * b[1] + a[2] * b[2] + a[3] * b[3] + a[4] * b[4]
		assert(math.abs(math.abs(cosine) - 1) < 1e-6, `joint {joint} differs`)
	end
end

local exported, twin = start(plugins[1]), start(plugins[2])
local ticks = if next(files) then 600 else 6000
local ratios, times = {}, {}
for round = 1, ROUNDS do
	times[round] = time(exported, ticks)
	ratios[round] = times[round] / time(twin, ticks)
	checkAlike(exported, twin)
end
table.sort(ratios)
table.sort(times)
local form = "%.2f times (quartiles %.2f and %.2f), %.1f microseconds a tick"
print(form:format(ratios[11], ratios[6], ratios[16], 1e6 * times[11] / ticks))
