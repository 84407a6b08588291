-- Objects and classes. An object is a clone of its class's prototype, metatable and all.

local new = table.clone

-- Makes a prototype. `info` describes the class, and becomes its java.lang.Class on demand.
local function class(parent, members, fields, info)
	if parent then
		for key, value in getmetatable(parent) do
			members[key] = members[key] or value
		end
		for key, value in parent.info.fields do
			fields[key] = value
		end
		info.parent = parent.info
	end
	members.__index = members
	members.info = info
	info.fields = fields
	local prototype = table.clone(fields)
	for key, value in fields do
		prototype[key] = value or nil
	end
	return setmetatable(prototype, members)
end

-- Indexing a string with a name that the string library lacks gives nil.
local function infoOf(object)
	return object.info or stringPrototype.info
end

local function classObject(info)
	return info and setmetatable(info, getmetatable(classPrototype))
end

local function isSubtype(info, target)
	if info == target then
		return true
	elseif info.item and target.item then
		return isSubtype(info.item, target.item)
	elseif info.zero or target.zero then
		return false
	elseif target.isInterface then
		return table.find(info.interfaces, target) ~= nil
	end
	-- Of the other classes only Object has no parent.
	return not target.parent or (info.parent ~= nil and isSubtype(info.parent, target))
end

local function isInstance(object, info)
	return isSubtype(infoOf(object), info)
end

local function cloneObject(object)
	local copy = table.clone(object)
	copy.hash = nil
	return copy
end

local lastHash = 0

local function identityHash(object)
	if not object.hash then
		lastHash = (lastHash + 506952113) % 2147483647
		object.hash = lastHash
	end
	return object.hash
end
