-- Times each load handler's one call, in several fresh loads of the plugin, and prints the slowest
-- by their medians. Each handler logs the name of the routine that it tries.
local LOADS = 9
local timesByName = {}

local function loadAfresh()
	local handlers, name = {}, "the entry"
	local function time(call, ...)
		local before = os.clock()
		call(...)
		local millis = (os.clock() - before) * 1000
		timesByName[name] = timesByName[name] or {}
		table.insert(timesByName[name], millis)
	end

	time(plugins[1], {
		on = function(_, handler)
			table.insert(handlers, handler)
		end,
		log = function(text)
			name = string.match(text, "[^:]*")
		end,
	})
	for _, handler in handlers do
		time(handler)
	end
end

for _ = 1, LOADS do
	loadAfresh()
end
local medians = {}
for name, times in timesByName do
	table.sort(times)
	table.insert(medians, { name = name, millis = times[(LOADS + 1) // 2] })
end
table.sort(medians, function(a, b)
	return a.millis > b.millis
end)
for rank = 1, 3 do
	local slow = medians[rank]
	print(string.format("first call, %d of %d: %s, %.1f%% of 50 ms", rank, #medians, slow.name, slow.millis * 2))
end
