-- Files and paths. Every path is relative to the course's root.
local files = {}

---@param path string
---@return boolean
function files.exists(path)
    local file = io.open(path)
    if file then file:close() end
    return file ~= nil
end

---@param path string
---@return string? bytes Nothing for a folder or a missing file.
function files.bytes(path)
    local file = io.open(path, 'rb')
    if not file then return nil end
    local bytes = file:read('a')
    file:close()
    return bytes
end

---@param path string
---@return string? text Without a BOM and carriage returns.
function files.text(path)
    local bytes = files.bytes(path)
    return bytes and (bytes:gsub('^\239\187\191', ''):gsub('\r\n', '\n'))
end

---@param path string
---@return string folder With its final slash, or empty at the root.
function files.folder(path) return path:match('.*/') or '' end

---Writes a file whole or not at all, and leaves one alone that already has these bytes.
---@param path string
---@param bytes string
function files.write(path, bytes)
    if files.bytes(path) == bytes then return end
    local folder = files.folder(path)
    if not files.exists(folder) then pandoc.pipe('mkdir', { '-p', folder }, '') end
    local file = assert(io.open(path .. '.draft', 'wb'))
    assert(file:write(bytes))
    assert(file:close())
    assert(os.rename(path .. '.draft', path))
end

---@param folder string
---@param glob string
---@return string[] paths The matching files directly in the folder, sorted.
function files.list(folder, glob)
    local paths = {}
    if not files.exists(folder) then return paths end
    local arguments =
        { folder, '-maxdepth', '1', '-type', 'f', '-name', glob, '!', '-name', '.*' }
    for path in pandoc.pipe('find', arguments, ''):gmatch('[^\n]+') do
        table.insert(paths, path)
    end
    table.sort(paths)
    return paths
end

---@param address string
---@return string
function files.unescape(address)
    return (address:gsub('%%(%x%x)', function(hex) return string.char(tonumber(hex, 16)) end))
end

---Sorts paths by the numbers that `place` gives. Those that get none keep their order, last.
---@param paths string[]
---@param place fun(path: string): integer?
---@return string[] paths
function files.sort_by(paths, place)
    local places = {}
    for i, path in ipairs(paths) do
        places[path] = place(path) or math.maxinteger - #paths + i
    end
    table.sort(paths, function(a, b) return places[a] < places[b] end)
    return paths
end

---Where an address that is written in the file `from` leads.
---@param from string
---@param address string
---@return string
function files.resolve(from, address)
    local parts = {}
    address = files.unescape(address)
    local whole = address:sub(1, 1) == '/' and address or files.folder(from) .. address
    for part in whole:gmatch('[^/]+') do
        if part == '..' and #parts > 0 and parts[#parts] ~= '..' then
            table.remove(parts)
        elseif part ~= '.' then
            table.insert(parts, part)
        end
    end
    return table.concat(parts, '/')
end

---The address to write in the file `from` for the file `to`.
---@param from string
---@param to string
---@return string
function files.address(from, to)
    local escaped = to:gsub(
        '[^%w/._-]',
        function(byte) return ('%%%02X'):format(byte:byte()) end
    )
    return files.folder(from):gsub('[^/]+', '..') .. escaped
end

return files
