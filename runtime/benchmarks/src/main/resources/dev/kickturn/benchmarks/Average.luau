local recent = {}
local clock, best, ticks = 0, 0, 0

reskate.on("tick", function(millis)
	clock += millis / 1000
	table.insert(recent, 5 + 2 * math.sin(clock))
	if #recent > 8 then
		table.remove(recent, 1)
	end
	local sum = 0
	for _, speed in recent do
		sum += speed
	end
	local mean = sum / #recent
	best = math.max(best, mean)
	ticks += 1
	if ticks % 60 == 0 then
		reskate.log("tick " .. ticks .. ": " .. math.floor(mean * 100) .. ", best " .. math.floor(best))
	end
end)
