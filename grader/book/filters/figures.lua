-- Finds and measures the figures.
local faults = require 'faults'
local files = require 'files'

local figures = {}

---@class Drawing
---@field path string
---@field svg string
---@field width number In CSS pixels.
---@field height number

---@param from string The file that shows it.
---@param address string
---@return Drawing?
function figures.read(from, address)
    local path = files.resolve(from, address)
    local svg = files.bytes(path) or ''
    local root = svg:match('<svg%s[^>]*>') or ''
    local width, height = root:match('viewBox="%S+ +%S+ +([%d.]+) +([%d.]+)"')
    width = tonumber(root:match('%swidth="([%d.]+)p?x?"') or width)
    height = tonumber(root:match('%sheight="([%d.]+)p?x?"') or height)
    if width and height then
        return { path = path, svg = svg, width = width, height = height }
    end
    faults.note(from, address .. (svg == '' and ' is missing' or ' is not an SVG with a size'))
    return nil
end

---@param block Element
---@return Element? image The figure, if the block is a paragraph in which one stands alone.
function figures.alone_in(block)
    if block.t ~= 'Para' or #block.content ~= 1 then return nil end
    return block.content[1].t == 'Image' and block.content[1] or nil
end

return figures
