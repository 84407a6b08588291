local function plus(a, b)
	return { x = a.x + b.x, y = a.y + b.y, z = a.z + b.z }
end

local function minus(a, b)
	return { x = a.x - b.x, y = a.y - b.y, z = a.z - b.z }
end

local function times(a, factor)
	return { x = a.x * factor, y = a.y * factor, z = a.z * factor }
end

local function magnitude(a)
	return math.sqrt(a.x * a.x + a.y * a.y + a.z * a.z)
end

local tail, clock = {}, 0
for i = 1, 50 do
	tail[i] = { x = i - 1, y = 0, z = 0 }
end

reskate.on("tick", function()
	clock += 0.1
	local leader = { x = math.cos(clock), y = 1, z = math.sin(clock) }
	local length = 0
	for i, point in tail do
		local gap = minus(leader, point)
		length += magnitude(gap)
		leader = plus(point, times(gap, 0.25))
		tail[i] = leader
	end
	reskate.log("length " .. math.floor(length * 1000))
end)
