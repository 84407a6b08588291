local heat, ticks = table.create(256, 0), 0

reskate.on("tick", function()
	ticks += 1
	local checksum = 0
	for i = 0, #heat - 1 do
		local row, column = i // 16, i % 16
		local warmed = (heat[i + 1] * 3 + row * column + ticks) // 4
		heat[i + 1] = bit32.band(warmed, 255)
		checksum = (checksum * 31 + warmed) % 1000003
	end
	reskate.log("checksum " .. checksum)
end)
