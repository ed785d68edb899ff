-- Finds and measures the figures.
local faults = require 'faults'
local files = require 'files'

local figures = {}
local LEAST_LABEL_PIXELS, DEFAULT_LABEL_PIXELS = 10, 16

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

---@param drawing Drawing
---@return number width The least at which its smallest label can still be read.
function figures.legible_width(drawing)
    local smallest = math.huge
    for size in drawing.svg:gmatch('font%-size%s*[=:]%s*["\']?(%d[%d.]*)') do
        smallest = math.min(smallest, tonumber(size) or smallest)
    end
    if smallest == math.huge and drawing.svg:find('<text') then
        smallest = DEFAULT_LABEL_PIXELS
    end
    local units = tonumber(drawing.svg:match('viewBox="%S+ +%S+ +([%d.]+)')) or drawing.width
    return math.min(drawing.width, math.ceil(units * LEAST_LABEL_PIXELS / smallest))
end

---@param block Element
---@return Element? image The figure, if the block is a paragraph in which one stands alone.
function figures.alone_in(block)
    if block.t ~= 'Para' or #block.content ~= 1 then return nil end
    return block.content[1].t == 'Image' and block.content[1] or nil
end

return figures
