local TRICKS = { "ollie", "kickflip", "heelflip", "360flip", "hardflip", "laserflip" }
local ticks = 0

reskate.on("tick", function()
	ticks += 1
	local parts = {}
	for index, trick in TRICKS do
		parts[index] = index .. ". " .. trick .. " " .. ticks + index .. "\n"
	end
	reskate.log("Round " .. ticks .. "\n" .. table.concat(parts))
end)
