local recent = {}
local clock, smoothed, best, ticks = 0, 0, 0, 0

reskate.on("tick", function(millis)
	local seconds = millis / 1000
	clock += seconds
	local speed = 5 + 2 * math.sin(clock)
	smoothed += (speed - smoothed) * math.min(1, seconds * 4)
	table.insert(recent, { time = clock, speed = smoothed })
	if #recent > 8 then
		table.remove(recent, 1)
	end
	local sum = 0
	for _, reading in recent do
		if clock - reading.time < 0.1 then
			sum += reading.speed
		end
	end
	if sum > best and not reskate.animation.playing() then
		best = sum
	end
	ticks += 1
	if ticks % 60 == 0 then
		reskate.log("tick " .. ticks .. ": " .. math.floor(sum * 100) .. ", best " .. math.floor(best))
	end
end)
