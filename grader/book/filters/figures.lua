-- Finds and measures the figures.
local faults = require 'faults'
local files = require 'files'

local figures = {}
local LEAST_LABEL_PIXELS, DEFAULT_LABEL_PIXELS = 10, 16

---@class Drawing
---@field path string
---@field bytes string
---@field kind 'svg'|'png'|'jpg'
---@field width number In CSS pixels.
---@field height number

---@param bytes string
---@return string? kind Nothing unless it is a PNG or a JPEG.
---@return integer? width
---@return integer? height
local function measure_raster(bytes)
    if bytes:sub(2, 4) == 'PNG' and #bytes > 24 then
        local width, height = string.unpack('>I4I4', bytes, 17)
        return 'png', width, height
    end
    local at = bytes:sub(1, 2) == '\255\216' and 3 or #bytes
    while at + 9 < #bytes do
        local marker, length, height, width = string.unpack('>xBI2xI2I2', bytes, at)
        if marker >= 0xC0 and marker <= 0xC2 then return 'jpg', width, height end
        at = at + 2 + length
    end
    return nil
end

---@param from string The file that shows it.
---@param address string
---@return Drawing?
function figures.read(from, address)
    local path = files.resolve(from, address)
    local svg = files.bytes(path) or ''
    local kind, across, down = measure_raster(svg)
    if kind then
        return { path = path, bytes = svg, kind = kind, width = across, height = down }
    end
    local root = svg:match('<svg%s[^>]*>') or ''
    local width, height = root:match('viewBox="%S+ +%S+ +([%d.]+) +([%d.]+)"')
    width = tonumber(root:match('%swidth="([%d.]+)p?x?"') or width)
    height = tonumber(root:match('%sheight="([%d.]+)p?x?"') or height)
    if width and height then
        return { path = path, bytes = svg, kind = 'svg', width = width, height = height }
    end
    local fault = svg == '' and ' is missing' or ' is not an SVG with a size, a PNG or a JPEG'
    faults.note(from, address .. fault)
    return nil
end

---@param drawing Drawing
---@return number width The least at which its smallest label can still be read.
function figures.legible_width(drawing)
    if drawing.kind ~= 'svg' then return 0 end
    local smallest = math.huge
    for size in drawing.bytes:gmatch('font%-size%s*[=:]%s*["\']?(%d[%d.]*)') do
        smallest = math.min(smallest, tonumber(size) or smallest)
    end
    if smallest == math.huge and drawing.bytes:find('<text') then
        smallest = DEFAULT_LABEL_PIXELS
    end
    local units = tonumber(drawing.bytes:match('viewBox="%S+ +%S+ +([%d.]+)')) or drawing.width
    return math.min(drawing.width, math.ceil(units * LEAST_LABEL_PIXELS / smallest))
end

---@param block Element
---@return Element? image The figure, if the block is a paragraph in which one stands alone.
function figures.alone_in(block)
    if block.t ~= 'Para' or #block.content ~= 1 then return nil end
    return block.content[1].t == 'Image' and block.content[1] or nil
end

return figures
