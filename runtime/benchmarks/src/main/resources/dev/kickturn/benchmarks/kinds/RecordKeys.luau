local lastVisits, ticks = {}, 0

reskate.on("tick", function()
	ticks += 1
	local recent = 0
	for i = 0, 99 do
		local cell = (ticks + i) % 20 * 65536 + i * 7 % 15
		local last = lastVisits[cell]
		if last and ticks - last < 3 then
			recent += 1
		end
		lastVisits[cell] = ticks
	end
	reskate.log("recent " .. recent)
end)
