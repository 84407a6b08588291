-- The boxes that Java shares, by value. Each is made when it is first asked for.

local byteBoxes = {}
local shortBoxes = {}
local integerBoxes = {}
local longBoxes = {}
