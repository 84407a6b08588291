local TRICKS = {
	"ollie", "nollie", "kickflip", "heelflip", "hardflip", "laserflip",
	"shove-it", "360 flip", "varial", "impossible", "bigspin", "no comply",
}
local history, ticks = {}, 0
for i = 0, 199 do
	table.insert(history, TRICKS[i * i % 101 % 12 + 1])
end

reskate.on("tick", function()
	local counts, size = {}, 0
	for _, trick in history do
		counts[trick] = (counts[trick] or 0) + 1
	end
	for _ in counts do
		size += 1
	end
	reskate.log(size .. " tricks, this one " .. counts[history[ticks % 200 + 1]])
	ticks += 1
end)
