local TRICKS = { "ollie", "kickflip", "heelflip", "hardflip", "shove-it" }
local ticks = 0

reskate.on("tick", function()
	ticks += 1
	for i = 0, 9 do
		local points = ticks % 500 * 10 + i
		reskate.log(string.format("%s: %d points at %.2f m/s", TRICKS[i % 5 + 1], points, points / 7))
	end
end)
