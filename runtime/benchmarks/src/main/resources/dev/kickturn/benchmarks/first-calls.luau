-- Times each load handler's one call. Each logs the name of the routine that it tried.
local handlers, times, name = {}, {}, nil
local function time(call)
	local before = os.clock()
	call()
	table.insert(times, { name = name, millis = (os.clock() - before) * 1000 })
end

time(function()
	name = "the entry"
	plugins[1]({
		on = function(_, handler)
			table.insert(handlers, handler)
		end,
		log = function(text)
			name = string.match(text, "[^:]*")
		end,
	})
end)
for _, handler in handlers do
	time(handler)
end
table.sort(times, function(a, b)
	return a.millis > b.millis
end)
for rank = 1, 3 do
	local slow = times[rank]
	print(string.format("first call, %d of %d: %s, %.1f%% of 50 ms", rank, #times, slow.name, slow.millis * 2))
end
