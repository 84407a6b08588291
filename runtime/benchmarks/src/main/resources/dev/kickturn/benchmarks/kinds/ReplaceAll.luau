local TITLES = {
	"Kickflip down the 12 stair (first try!)",
	"Nollie heelflip, to a manual",
	"Frontside 180 over the gap -- switch",
	"A line at the plaza: ollie, grind & shove-it",
	"Hardflip / backside tailslide #3",
}

reskate.on("tick", function()
	for _, title in TITLES do
		reskate.log((string.gsub(title, "[^A-Za-z0-9]+", "_")))
	end
end)
