-- Turns one Markdown source into blocks of a page of the site.
local faults = require 'faults'
local files = require 'files'
local markdown = require 'markdown'
local widgets = require 'widgets'

local html_source = {}
local USUAL_COLUMNS = 80

---@class Page
---@field path string In build/site/.
---@field title string
---@field blocks Elements
---@field meta table<string, any> More variables for the template.

---@alias PageFinder fun(path: string): string? The page that shows a file, if one may.

---@param text string
---@return string
local function escape(text)
    return (
        text:gsub(
            '[&<>"]',
            { ['&'] = '&amp;', ['<'] = '&lt;', ['>'] = '&gt;', ['"'] = '&quot;' }
        )
    )
end

---@param before string
---@param blocks Elements|Element[]
---@param after string
---@return Elements
local function between(before, blocks, after)
    local all = pandoc.Blocks { pandoc.RawBlock('html', before) }
    all:extend(blocks)
    all:insert(pandoc.RawBlock('html', after))
    return all
end

---@param page Page
---@param source Source
---@param image Element
---@return Element[]
local function convert_image(page, source, image)
    local drawing = markdown.drawing(source, image.src)
    if not drawing then return {} end
    if drawing.path:match('^solutions/') or drawing.path:match('^%.%./') then
        faults.note(source.path, 'the site may not show ' .. drawing.path)
        return {}
    end
    files.write('build/site/' .. drawing.path, drawing.svg)
    -- The link lets a reader on a phone see the figure at full size.
    local address = files.address(page.path, drawing.path)
    local html = ('<a href="%s"><img src="%s" width="%.0f" height="%.0f" alt="%s"></a>'):format(
        address,
        address,
        drawing.width,
        drawing.height,
        escape(pandoc.utils.stringify(image.caption))
    )
    return { pandoc.RawInline('html', html) }
end

---@param paragraph Element
---@return Elements?
local function convert_figure(paragraph)
    local image = markdown.figure(paragraph)
    if not image then return nil end
    local caption = between('<figcaption>', { pandoc.Plain(image.caption) }, '</figcaption>')
    return between('<figure>', { pandoc.Plain { image }, table.unpack(caption) }, '</figure>')
end

---@param block Element
---@return Element
local function convert_console(block)
    if block.classes[1] ~= 'console' then return block end
    local text = ('\n' .. escape(block.text)):gsub('\n(%$ [^\n]*)', '\n<b>%1</b>'):sub(2)
    return pandoc.RawBlock('html', '<pre><code>' .. text .. '</code></pre>')
end

---What may be wider than a phone scrolls by itself, and the keyboard can reach it to do so.
---@param block Element
---@param kind string
---@return Element
local function scroller(block, kind)
    return pandoc.Div({ block }, { class = 'scroller ' .. kind, tabindex = '0' })
end

---@param block Element
---@return Element
function html_source.listing(block)
    local kind = block.text:find(markdown.BOX_DRAWING) and 'listing drawn' or 'listing'
    for line in block.text:gmatch('[^\n]+') do
        if utf8.len(line) > USUAL_COLUMNS then
            return scroller(convert_console(block), kind .. ' wide')
        end
    end
    return scroller(convert_console(block), kind)
end

---@param page Page
---@param source Source
---@param page_of PageFinder
---@return Elements
function html_source.convert(page, source, page_of)
    return source.blocks
        :walk {
            RawBlock = function(raw)
                local name = raw.text:match('^%s*<!%-%-%s*widget:%s*(%S+)%s*%-%->')
                if name then return widgets.place(page, source, name) end
                return markdown.is_comment(raw.text) and {} or nil
            end,
            Link = function(link)
                if markdown.is_external(link.target) then return nil end
                local target = markdown.follow(source, link.target)
                local path = target and page_of(target.path)
                if not (target and path) then return link.content end
                link.target = files.address(page.path, path)
                    .. (target.anchor and '#' .. target.anchor or '')
                return link
            end,
            Para = convert_figure,
        }
        :walk {
            Image = function(image) return convert_image(page, source, image) end,
            CodeBlock = html_source.listing,
            Table = function(element) return scroller(element, 'table') end,
        }
end

---Sets letters in the text's font, and keeps browsers from spacing out ordinary brackets.
---@param mathml string
---@return string
function html_source.polish_formula(mathml)
    local tall = mathml:find('<mfrac') or mathml:find('<mtable') or mathml:find('\\left%A')
    if not tall then mathml = mathml:gsub('stretchy="true" form', 'stretchy="false" form') end
    return (mathml:gsub('<mi>(%a)</mi>', '<mi class="letter">%1</mi>'))
end

---Folds each hint inside the one before it. Even a title can give a hint away, so it is inside.
---@param blocks Elements
---@return Elements
function html_source.ladder(blocks)
    local folded, rungs = pandoc.Blocks {}, 0
    for _, block in ipairs(blocks) do
        if block.t == 'Header' and block.level == 2 then
            rungs = rungs + 1
            local words = block.content
            if #words > 4 and words[1].text == 'Hint' then -- The summary says "Hint 1: ".
                block.content = { table.unpack(words, 5) }
            end
            folded:insert(
                pandoc.RawBlock(
                    'html',
                    ('<details class="hint"><summary>Hint %d</summary>'):format(rungs)
                )
            )
        end
        folded:insert(block)
    end
    folded:insert(pandoc.RawBlock('html', ('</details>'):rep(rungs)))
    return folded
end

return html_source
