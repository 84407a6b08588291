local scores, ticks = {}, 0
for i = 0, 199 do
	table.insert(scores, i * 37 % 1000)
end

reskate.on("tick", function()
	local least, total = 450 + ticks % 100, 0
	ticks += 1
	for _, score in scores do
		if score >= least then
			total += score * 2
		end
	end
	reskate.log("total " .. total)
end)
