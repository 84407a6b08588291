-- It knows its three tracks and their shares beforehand, and fills the same tables on every tick.
local sqrt, acos, sin, cos, floor = math.sqrt, math.acos, math.sin, math.cos, math.floor

local function load(name, speed)
	local file = buffer.fromstring(reskate.package.read(name))
	local joints, frames = buffer.readi32(file, 4), buffer.readi32(file, 8)
	local numbers, values = {}, table.create(joints * frames * 4)
	for i = 1, joints do
		numbers[i] = buffer.readi32(file, 8 + 4 * i)
	end
	for i = 1, joints * frames * 4 do
		values[i] = buffer.readf32(file, 8 + 4 * (joints + i))
	end
	return { numbers = numbers, values = values, spans = frames - 1, speed = speed, time = 0 }
end

local under, over = load("clips/under.layer", 1), load("clips/over.layer", 0.7)
local added = load("clips/added.layer", 1.3)
local stride = #under.numbers * 4
local pose, rotations = {}, {}
for i, joint in under.numbers do
	rotations[i] = { 0, 0, 0, 1 }
	pose[joint] = { place = { rotation = rotations[i] } }
end

local function advance(track, seconds)
	track.time = (track.time + seconds * track.speed) % 1
	local place = track.time * track.spans
	local frame = floor(place)
	return track.values, frame * stride, place - frame
end

local function sample(values, at, far)
	local to, near = at + stride, 1 - far
	local x = near * values[at + 1] + far * values[to + 1]
	local y = near * values[at + 2] + far * values[to + 2]
	local z = near * values[at + 3] + far * values[to + 3]
	local w = near * values[at + 4] + far * values[to + 4]
	local unit = 1 / sqrt(x * x + y * y + z * z + w * w)
	return x * unit, y * unit, z * unit, w * unit
end

reskate.on("tick", function(millis)
	local a, aAt, aFar = advance(under, millis / 1000)
	local b, bAt, bFar = advance(over, millis / 1000)
	local c, cAt, cFar = advance(added, millis / 1000)
	for i, out in rotations do
		local offset = (i - 1) * 4
		local x, y, z, w = sample(a, aAt + offset, aFar)
		local bx, by, bz, bw = sample(b, bAt + offset, bFar)
		local cosine = x * bx + y * by + z * bz + w * bw
		local size, mine, theirs = if cosine < 0 then -cosine else cosine, 0.6, 0.4
		if size < 0.999999 then
			local angle = acos(size)
			local sine = sin(angle)
			mine, theirs = sin(0.6 * angle) / sine, sin(0.4 * angle) / sine
		end
		if cosine < 0 then
			theirs = -theirs
		end
		x, y, z, w = mine * x + theirs * bx, mine * y + theirs * by, mine * z + theirs * bz, mine * w + theirs * bw

		local cx, cy, cz, cw = sample(c, cAt + offset, cFar)
		if cw > -1 and cw < 1 then
			local half = acos(if cw < 0 then -cw else cw)
			local stretch = sin(0.6 * half) / sin(if cw < 0 then -half else half)
			cx, cy, cz, cw = cx * stretch, cy * stretch, cz * stretch, cos(0.6 * half)
		end
		out[1] = w * cx + x * cw + y * cz - z * cy
		out[2] = w * cy - x * cz + y * cw + z * cx
		out[3] = w * cz + x * cy - y * cx + z * cw
		out[4] = w * cw - x * cx - y * cy - z * cz
	end
	reskate.skater.pose(pose, 1)
end)
