-- Reads the course's Markdown, and works out where its links and figures lead.
local course = require 'course'
local faults = require 'faults'
local files = require 'files'

local markdown = {
    -- Matches U+2500 to U+257F. Their strokes join only when a listing's lines are close.
    BOX_DRAWING = '\226[\148\149]',
}
local DIALECT = 'gfm+tex_math_dollars+smart-yaml_metadata_block-emoji'

---@class Source
---@field path string
---@field title Elements? Its `#` heading.
---@field title_anchor string?
---@field blocks Elements All but that heading.
---@field anchors table<string, boolean>

---@class Target
---@field path string
---@field anchor string? A heading of the file; none for its top.

---@param block Element
---@return Element?
local function fenced_math(block)
    if block.classes[1] ~= 'math' then return nil end
    return pandoc.Para { pandoc.Math('DisplayMath', block.text) }
end

---Keeps a size such as "4 × 4" on one line.
---@param inlines Elements
---@return Elements
local function tie_sizes(inlines)
    for i = 2, #inlines - 1 do
        if inlines[i].t == 'Str' and inlines[i].text == '×' then
            for _, beside in ipairs { i - 1, i + 1 } do
                local kind = inlines[beside].t
                if kind == 'Space' or kind == 'SoftBreak' then
                    inlines[beside] = pandoc.Str(utf8.char(0xA0))
                end
            end
        end
    end
    return inlines
end

---@param path string
---@param text string
---@return Source
function markdown.parse(path, text)
    if not utf8.len(text) then
        faults.note(path, 'is not saved as UTF-8')
        text = ''
    end
    ---@type Source
    local source = { path = path, blocks = pandoc.Blocks {}, anchors = {} }
    source.blocks = pandoc.read(text, DIALECT).blocks:walk {
        Inlines = tie_sizes,
        Para = function(block) return markdown.is_left_out(path, block) and {} or nil end,
        CodeBlock = fenced_math,
        Header = function(heading)
            source.anchors[heading.identifier] = true
            if heading.level > 1 or source.title then return nil end
            source.title, source.title_anchor = heading.content, heading.identifier
            return {}
        end,
    }
    return source
end

---@type table<string, Source>
local sources = {}

---@param path string
---@return Source
function markdown.read(path)
    if not sources[path] then
        local text = files.text(path)
        if not text then faults.note(path, 'is missing') end
        sources[path] = markdown.parse(path, text or '')
    end
    return sources[path]
end

---@param address string
---@return string
local function unescape(address)
    return (address:gsub('%%(%x%x)', function(hex) return string.char(tonumber(hex, 16)) end))
end

---@param address string
---@return boolean
function markdown.is_external(address) return address:match('^%a[%w+.-]*:') ~= nil end

---Follows a link within the course. A handout may lack the file; elsewhere that is a fault.
---@param source Source
---@param address string
---@return Target?
function markdown.follow(source, address)
    local name, anchor = address:match('^([^#]*)#?(.*)$')
    local path = name == '' and source.path or files.resolve(source.path, unescape(name))
    if not files.exists(path) then
        if not course.is_handout then faults.note(source.path, 'broken link: ' .. address) end
        return nil
    end
    if anchor == '' or not path:match('%.md$') then return { path = path } end
    anchor = unescape(anchor)
    local linked = path == source.path and source or markdown.read(path)
    if not linked.anchors[anchor] then
        faults.note(source.path, 'link to a heading that is not there: ' .. address)
        return nil
    end
    return { path = path, anchor = anchor ~= linked.title_anchor and anchor or nil }
end

---@class Drawing
---@field path string
---@field svg string
---@field width number In CSS pixels.
---@field height number

---@param source Source
---@param address string
---@return Drawing?
function markdown.drawing(source, address)
    local path = files.resolve(source.path, unescape(address))
    local svg = files.bytes(path) or ''
    local root = svg:match('<svg%s[^>]*>') or ''
    local width, height = root:match('viewBox="%S+ +%S+ +([%d.]+) +([%d.]+)"')
    width = tonumber(root:match('%swidth="([%d.]+)p?x?"') or width)
    height = tonumber(root:match('%sheight="([%d.]+)p?x?"') or height)
    if width and height then
        return { path = path, svg = svg, width = width, height = height }
    end
    faults.note(
        source.path,
        address .. (svg == '' and ' is missing' or ' is not an SVG with a size')
    )
    return nil
end

---@param paragraph Element
---@return Element? image The figure, if one stands alone in the paragraph.
function markdown.figure(paragraph)
    local first = paragraph.content[1]
    return #paragraph.content == 1 and first.t == 'Image' and first or nil
end

---Whether a paragraph is a figure of a unit that this handout does not have.
---@param path string The file that holds the paragraph.
---@param paragraph Element
---@return boolean
function markdown.is_left_out(path, paragraph)
    local image = course.is_handout and markdown.figure(paragraph)
    local unit = image and files.resolve(path, unescape(image.src)):match('^lessons/[^/]+/')
    return unit and not files.exists(unit) or false
end

---@param html string
---@return boolean
function markdown.is_comment(html)
    local rest = html:gsub('<!%-%-.-%-%->', '')
    return not rest:find('%S')
end

return markdown
