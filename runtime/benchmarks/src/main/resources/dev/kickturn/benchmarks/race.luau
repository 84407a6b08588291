-- Checks that two plugins' tick handlers log and pose the same, and then runs them in turns. Prints
-- the median ratio of their times, its quartiles, and the first plugin's microseconds a tick.
local CHECKED_TICKS = 200
local ROUNDS = 41

-- Both get the same time and not the same ticks, so that other programs disturb them equally.
local TURN_SECONDS = 0.01

local function start(plugin)
	local runner = { lines = {}, count = 0 }
	plugin({
		on = function(event, handler)
			runner[event] = handler
		end,
		log = function(text)
			runner.count += 1
			runner.lines[runner.count] = text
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

local function tick(runner)
	runner.count = 0
	runner.tick(16)
end

local function checkAlike(exported, twin)
	assert(twin.count > 0 or twin.posed, "the twin does nothing")
	local ours = table.concat(exported.lines, "\n", 1, exported.count)
	local theirs = table.concat(twin.lines, "\n", 1, twin.count)
	assert(ours == theirs, `{ours} is not {theirs}`)
	for joint, change in twin.posed or {} do
		local a, b = change.place.rotation, exported.posed[joint].place.rotation
		local cosine = a[1] * b[1] + a[2] * b[2] + a[3] * b[3] + a[4] * b[4]
		assert(math.abs(math.abs(cosine) - 1) < 1e-6, `joint {joint} differs`)
	end
end

local function secondsForATick(runner)
	local ticks, before = 0, os.clock()
	repeat
		for _ = 1, 10 do
			tick(runner)
		end
		ticks += 10
	until os.clock() - before >= TURN_SECONDS
	return (os.clock() - before) / ticks
end

local exported, twin = start(plugins[1]), start(plugins[2])
for _ = 1, CHECKED_TICKS do
	tick(exported)
	tick(twin)
	checkAlike(exported, twin)
end

local ratios, times = {}, {}
for round = 1, ROUNDS do
	times[round] = secondsForATick(exported)
	ratios[round] = times[round] / secondsForATick(twin)
end
table.sort(ratios)
table.sort(times)
local quarter = ROUNDS // 4
print(ratios[2 * quarter + 1])
print(ratios[quarter + 1])
print(ratios[3 * quarter + 1])
print(1e6 * times[2 * quarter + 1])
