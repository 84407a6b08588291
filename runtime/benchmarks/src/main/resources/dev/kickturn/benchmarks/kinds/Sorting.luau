local skaters, ticks = {}, 0
for i = 0, 99 do
	table.insert(skaters, { name = "skater " .. i, points = i * i * i % 101 })
end

reskate.on("tick", function()
	local ranking = table.clone(skaters)
	table.sort(ranking, function(a, b)
		return a.points < b.points
	end)
	reskate.log(ranking[ticks % 100 + 1].name)
	ticks += 1
end)
