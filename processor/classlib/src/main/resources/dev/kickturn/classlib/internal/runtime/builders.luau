-- A string builder is a list of strings and ints, so appending is one table.insert. The rest is
-- worked out on demand and kept in the list: its first `counted` parts hold `size` units, and its
-- first `single` parts hold one each.

local function partsLength(parts)
	local size = parts.size or 0
	for key = (parts.counted or 0) + 1, #parts do
		local part = tostring(parts[key])
		size += if utf8.len(part) == #part then #part else stringLength(part)
	end
	parts.counted = #parts
	parts.size = size
	return size
end

-- The length is in range.
local function truncateParts(parts, length)
	local size = partsLength(parts)
	while size > length do
		local last = tostring(table.remove(parts))
		size -= stringLength(last)
		parts.single = math.min(parts.single or 0, #parts)
		if size < length then
			table.insert(parts, substring(last, 0, length - size))
		end
	end
	parts.counted = #parts
	parts.size = length
end

-- Makes each part one unit, for access by index.
local function singleParts(parts)
	local single = parts.single or 0
	if single < #parts then
		local units = splitUnits(table.concat(parts, "", single + 1))
		for key = #parts, single + #units + 1, -1 do
			parts[key] = nil
		end
		table.move(units, 1, #units, single + 1, parts)
		parts.single = #parts
		parts.counted = #parts
		parts.size = #parts
	end
	return parts
end

-- The indexes are in range.
local function spliceParts(parts, from, to, text)
	if to == partsLength(parts) then
		truncateParts(parts, from)
		table.insert(parts, text)
		return
	end
	local units = splitUnits(text)
	local size = #singleParts(parts)
	local length = size + #units - (to - from)
	if length ~= size then
		table.move(parts, to + 1, size, from + #units + 1)
	end
	table.move(units, 1, #units, from + 1, parts)
	for key = size, length + 1, -1 do
		parts[key] = nil
	end
	parts.single = length
	parts.counted = length
	parts.size = length
end

-- Surrogate pairs keep their order.
local function reverseParts(parts)
	local size = #singleParts(parts)
	for key = 1, size // 2 do
		parts[key], parts[size + 1 - key] = parts[size + 1 - key], parts[key]
	end
	local text = string.gsub(table.concat(parts), "(\237[\176-\191].)(\237[\160-\175].)", "%2%1")
	table.clear(parts)
	table.insert(parts, text)
end
