-- Turns one Markdown source into blocks of a page of the site.
local answers = require 'answers'
local faults = require 'faults'
local figures = require 'figures'
local files = require 'files'
local links = require 'links'
local markdown = require 'markdown'
local site_map = require 'site_map'
local widgets = require 'widgets'

local html_source = {}
local USUAL_COLUMNS = 80

---@class Page
---@field path string In build/site/.
---@field title string
---@field blocks Elements
---@field meta table<string, any> More variables for the template.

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
function html_source.between(before, blocks, after)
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
    local drawing = figures.read(source.path, image.src)
    if not drawing then return {} end
    if drawing.path:match('^solutions/') or drawing.path:match('^%.%./') then
        faults.note(source.path, 'the site may not show ' .. drawing.path)
        return {}
    end
    files.write('build/site/' .. drawing.path, drawing.bytes)
    -- It shrinks while its labels can be read, and then scrolls. The link opens it whole.
    local address = files.address(page.path, drawing.path)
    local picture =
        '<img src="%s" width="%.0f" height="%.0f" style="min-width: %.0fpx" alt="%s">'
    local html = ('<a class="scroller drawing" href="%s">' .. picture .. '</a>'):format(
        address,
        address,
        drawing.width,
        drawing.height,
        figures.legible_width(drawing),
        escape(pandoc.utils.stringify(image.caption))
    )
    return { pandoc.RawInline('html', html) }
end

---@param paragraph Element
---@return Elements?
local function convert_figure(paragraph)
    local image = figures.alone_in(paragraph)
    if not image then return nil end
    local between = html_source.between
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
---@return Elements
function html_source.convert(page, source)
    return source.blocks
        :walk {
            RawBlock = function(raw)
                local name = raw.text:match('^%s*<!%-%-%s*widget:%s*(%S+)%s*%-%->')
                if name then return widgets.place(page, source, name) end
                return markdown.is_comment(raw.text) and {} or nil
            end,
            Link = function(link)
                if links.is_external(link.target) then return nil end
                local target = links.follow(source, link.target)
                local path = target and site_map.page_of(target.path)
                if not (target and path) then return link.content end
                local anchor = target.anchor
                    or target.path:match('%.answers%.md$') and answers.QUESTIONS
                link.target = files.address(page.path, path) .. (anchor and '#' .. anchor or '')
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

return html_source
