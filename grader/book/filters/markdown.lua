-- Reads the course's Markdown.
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

---@param block Element
---@return Element?
local function fenced_math(block)
    if block.classes[1] ~= 'math' then return nil end
    return pandoc.Para { pandoc.Math('DisplayMath', block.text) }
end

---Keeps a size such as "4 × 4", and a cell such as "(2, 1)", on one line.
---@param inlines Elements
---@return Elements
local function tie_numbers(inlines)
    for i = 2, #inlines - 1 do
        local before, after = inlines[i - 1].text or '', inlines[i + 1].text or ''
        local is_gap = inlines[i].t == 'Space' or inlines[i].t == 'SoftBreak'
        if is_gap and (before == '×' or after == '×' or before:find('[({]%d+,$')) then
            inlines[i] = pandoc.Str(utf8.char(0xA0))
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
        Inlines = tie_numbers,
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

---@param html string
---@return boolean
function markdown.is_comment(html)
    local rest = html:gsub('<!%-%-.-%-%->', '')
    return not rest:find('%S')
end

return markdown
