local ticks = 0

reskate.on("tick", function()
	local step, x, y, forward, upward = 0.01, 0, 1, 3 + ticks % 8, 4
	ticks += 1
	for _ = 1, 200 do
		forward -= forward * 0.3 * step
		upward -= (9.81 + upward * 0.3) * step
		x += forward * step
		y += upward * step
		if y < 0 then
			y = -y
			upward *= -0.8
		end
	end
	reskate.log("at " .. math.floor(x * 100) .. ", " .. math.floor(y * 100))
end)
