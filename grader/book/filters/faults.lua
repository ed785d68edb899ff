-- Collects what is wrong with the sources, so that one run names all of it.
local faults = {}

---@type table<string, boolean>
local noted = {}

---@param path string
---@param message string
function faults.note(path, message)
    local line = path .. ': ' .. message .. '\n'
    if not noted[line] then io.stderr:write(line) end
    noted[line] = true
end

function faults.stop_if_any()
    if next(noted) then os.exit(1) end
end

return faults
