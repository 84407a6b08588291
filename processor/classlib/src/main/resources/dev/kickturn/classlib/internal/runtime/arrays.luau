-- An array has its items from key 1, and its length under `n`.

local function arrayOf(item)
	if not item.array then
		local members = table.clone(getmetatable(arrayPrototype))
		local info = table.clone(members.info)
		info.item = item
		info.members = members
		members.__index = members
		members.info = info
		item.array = info
	end
	return item.array
end

local function asArray(item, items)
	return setmetatable(items, arrayOf(item).members)
end

local function newArray(item, length)
	if length < 0 then
		throwNegativeSize(length)
	end
	local array = table.create(length, item.zero)
	array.n = length
	return asArray(item, array)
end

-- `info` is the type of the whole array, and a length follows for each of its first dimensions.
local function newArrays(info, length, ...)
	for _, inner in { length, ... } do
		if inner < 0 then
			throwNegativeSize(inner)
		end
	end
	local array = newArray(info.item, length)
	if ... then
		for key = 1, length do
			array[key] = newArrays(info.item, ...)
		end
	end
	return array
end

-- The key to write to, for an index where nothing was found.
local function itemKey(array, index)
	if index < 0 or index >= array.n then
		throwOutOfBounds(index, array.n)
	end
	return index + 1
end

-- The value to read, for an index where nothing was found.
local function nullItem(array, index)
	itemKey(array, index)
	return nil
end

local function copyItems(source, from, target, to, length)
	local sourceLength, targetLength = source.n, target.n
	if from < 0 or length < 0 or from + length > sourceLength then
		throwOutOfBounds(if from < 0 then from else from + length, sourceLength)
	elseif to < 0 or to + length > targetLength then
		throwOutOfBounds(if to < 0 then to else to + length, targetLength)
	end
	table.move(source, from + 1, from + length, to + 1, target)
end
