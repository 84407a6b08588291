-- Logs all that a replay must get right: the clock, what it has kept, the skater and the player's input.
local kept = reskate.storage.get("kept") or { loads = 0, Loads = "007", list = { 1e21, 0.1, "true" }, none = {} }
kept.loads += 1
reskate.storage.set("kept", kept)
reskate.log(reskate.json.encode(kept) .. " " .. tostring(reskate.files.read("note.bin")))
reskate.files.write("note.bin", "at " .. reskate.time.now())
reskate.animation.replace("kickflip", "clips/trick.fas")
reskate.input.bind("wave", "Ctrl+R")

local size = 1
reskate.menu.page("Page", function(ui)
	ui:slider("size", "Not this one", 0, 0, 9)
end)
reskate.menu.panel("Panel", function(ui)
	size = ui:slider("size", "Size", size, 0, 9)
end)
reskate.on("action", function()
	reskate.animation.play("clips/wave.fas")
	reskate.log(`{reskate.time.now()} {size} {reskate.skater.get().speed}`)
end)
reskate.on("unload", function()
	reskate.storage.set("unloaded", true)
end)
