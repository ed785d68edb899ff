-- Turns one Markdown source into blocks of a PDF.
local faults = require 'faults'
local figures = require 'figures'
local files = require 'files'
local links = require 'links'
local markdown = require 'markdown'
local tex = require 'tex'
local tex_code = require 'tex_code'
local tex_table = require 'tex_table'

local COLUMN_PIXELS = 640
local TALLEST_PIXELS = 600
local LINE_LETTERS = 90
local HEADINGS = { 'section', 'section', 'subsection', 'subsubsection' }

local tex_source = {}

---@class Volume One PDF.
---@field name string Its path in build/pdf/, less the extension.
---@field holds table<string, boolean> The sources that are in it.
---@field is_book boolean
---@field neighbors table<string, string> The PDF of each source that a link may leave for.

---@param drawing Drawing
---@return string
function tex_source.graphic(drawing)
    local bytes, is_svg = drawing.bytes, drawing.kind == 'svg'
    local ending = is_svg and 'pdf' or drawing.kind
    local path = 'build/book/figures/' .. pandoc.utils.sha1(bytes) .. '.' .. ending
    if not files.exists(path) then
        local converted = is_svg and pandoc.pipe('rsvg-convert', { '--format=pdf' }, bytes)
        files.write(path, converted or bytes)
    end
    local scale = math.min(1, COLUMN_PIXELS / drawing.width, TALLEST_PIXELS / drawing.height)
    local share = scale * drawing.width / COLUMN_PIXELS
    return ('\\drawing{%.3f}{%s}{%s}'):format(
        share,
        path,
        is_svg and table.concat(tex.unusual_characters(bytes)) or ''
    )
end

---Tells the reader of a PDF where a file is, unless the link's own words do.
---@param words Elements
---@param path string
---@return Elements
local function with_path(words, path)
    local named = pandoc.utils.stringify(words):find(path:match('[^/]*$'), 1, true)
    if named then return words end
    return tex.inlines { words, ' (', { pandoc.Code(path) }, ')' }
end

---@param volume Volume
---@param source Source
---@param link Element
---@return Elements?
local function convert_link(volume, source, link)
    if links.is_external(link.target) then return nil end
    local target = links.follow(source, link.target)
    if not target then return link.content end
    local label = tex.label(target.path, target.anchor)
    if volume.holds[target.path] then
        local command = target.path == source.path and '\\hyperlink' or '\\crossreference'
        return tex.inlines { ('%s{%s}{'):format(command, label), link.content, '}' }
    end
    local neighbor = volume.neighbors[target.path]
    if not neighbor then return with_path(link.content, target.path) end
    local address = files.address(volume.name, neighbor)
    return tex.inlines { ('\\href{%s\\#%s}{'):format(address, label), link.content, '}' }
end

---LaTeX would drop a tag and show what it hides, such as an answer inside `<details>`.
---@param source Source
---@param raw Element
---@return Element[]
local function convert_html(source, raw)
    if raw.format == 'latex' then return { raw } end
    if raw.t == 'RawInline' and raw.text:match('^<br ?/?>$') then
        return { pandoc.RawInline('latex', '\\newline{}') }
    end
    if not markdown.is_comment(raw.text) then
        faults.note(source.path, 'a PDF cannot show this HTML: ' .. raw.text:match('[^\n]*'))
    end
    return {}
end

---@param block Element
---@return boolean
local function is_formula(block)
    local first = block.t == 'Para' and block.content[1]
    return first and first.t == 'Math' and first.mathtype == 'DisplayMath' or false
end

---Whether a paragraph leads up to the block after it, so that no page should end between.
---@param before Element?
---@param paragraph Element
---@param after Element
---@return boolean
local function announces(before, paragraph, after)
    local words = pandoc.utils.stringify(paragraph)
    if words:find(':$') or after.t == 'CodeBlock' or is_formula(after) then return true end
    -- One line is too little to leave under a heading.
    return before ~= nil and before.t == 'Header' and #words < LINE_LETTERS
end

---@param blocks Elements
---@return Elements
local function bind_paragraphs(blocks)
    for i = 1, #blocks - 1 do
        local block = blocks[i]
        local is_text = block.t == 'Para' and not (figures.alone_in(block) or is_formula(block))
        if is_text and announces(blocks[i - 1], block, blocks[i + 1]) then
            blocks[i] = pandoc.Para(tex.inlines { block.content, '\\keepwithnext' })
        end
    end
    return blocks
end

---@param volume Volume
---@param source Source
---@param demotion integer How many levels its headings go down.
---@return Elements
function tex_source.convert(volume, source, demotion)
    ---@param image Element
    ---@return string
    local function graphic(image)
        local drawing = figures.read(source.path, image.src)
        return drawing and tex_source.graphic(drawing) or ''
    end
    ---@param raw Element
    local function html(raw) return convert_html(source, raw) end

    return source.blocks
        :walk { RawBlock = html, RawInline = html }
        :walk { Blocks = bind_paragraphs }
        :walk {
            Link = function(link) return convert_link(volume, source, link) end,
            Para = function(paragraph)
                -- An indent would give the formula an empty line above it.
                if is_formula(paragraph) then
                    return tex.block { '\\noindent', paragraph.content }
                end
                local image = figures.alone_in(paragraph)
                if not image then return nil end
                return tex.block {
                    '\\lessonfigure{' .. graphic(image) .. '}{',
                    image.caption,
                    '}',
                }
            end,
            Header = function(heading)
                local command = HEADINGS[math.min(heading.level + demotion, #HEADINGS)]
                local label = tex.label(source.path, heading.identifier)
                local plain = tex.escape(pandoc.utils.stringify(heading.content))
                return tex.block {
                    ('\\heading{%s}{%s}{%s}{'):format(command, label, plain),
                    heading.content,
                    '}',
                }
            end,
        }
        :walk {
            Image = function(image) return tex.inlines { graphic(image) } end,
            Table = tex_table,
            CodeBlock = tex_code.listing,
        }
        :walk { Code = tex_code.name }
end

return tex_source
