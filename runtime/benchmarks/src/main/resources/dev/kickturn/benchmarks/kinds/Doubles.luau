local clock, position, speed = 0, 0, 0

reskate.on("tick", function()
	local step = 0.001
	for _ = 1, 200 do
		clock += step
		local pull = 40 * (math.sin(clock) - position) - 6 * speed
		speed += pull * step
		position += speed * step
	end
	reskate.log("at " .. math.floor(position * 100 + 200))
end)
