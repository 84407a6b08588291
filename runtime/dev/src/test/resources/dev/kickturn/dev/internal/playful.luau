-- Answers every way in which a player can reach it with a line in the log.
local on, size, mode, name = true, 5, 1, ""
reskate.input.bind("wave", "F5")
reskate.input.bind("cheer", "Pad.LB+Pad.A")
reskate.on("action", function(action)
	reskate.ui.toast("Version 1: " .. action)
end)
reskate.menu.page("Playful", function(ui)
	on = ui:toggle("on", "Lights", on)
	size = ui:slider("size", "Size", size, 0, 10)
	mode = ui:dropdown("mode", "Mode", { "Calm", "Wild" }, mode)
	name = ui:text("name", "Name", name)
	if ui:button("say", "Say it") then
		reskate.log(`{on} {size} {mode} {name}`)
	end
end)
reskate.ui.screen("Board", function() end, { panel = false })
reskate.console.command("board", "Opens the board", function()
	reskate.ui.open("Board")
end)

local wasDown = false
reskate.on("tick", function()
	local cursor = reskate.input.cursor()
	if cursor and cursor.left and not wasDown then
		reskate.log(`click at {math.round(cursor.position.x / 192)} {math.round(cursor.position.y / 108)} after {reskate.input.text()}`)
	end
	wasDown = cursor ~= nil and cursor.left
end)
