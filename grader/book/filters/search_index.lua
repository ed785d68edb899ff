-- What the site's search looks through. grader/book/site/search.js reads it.
local files = require 'files'
local markdown = require 'markdown'
local site_map = require 'site_map'

local search_index = {}

---@class SearchEntry
---@field address string From the site's root.
---@field place string What it is part of.
---@field title string
---@field text string

---A formula in ordinary characters, as far as they go.
---@param formula Element
---@return Element
local function spell_formula(formula)
    local document = pandoc.Pandoc { pandoc.Plain { formula } }
    local signs = pandoc.write(document, 'html', { html_math_method = 'mathml' })
        :gsub('<annotation.-</annotation>', '')
        :gsub('<mo>(.-)</mo>', ' %1 ')
        :gsub('<msup>(<m%a>[^<]*</m%a>)', '%1^')
        :gsub('<mfrac>(<m%a>[^<]*</m%a>)', '%1/')
    return pandoc.Str(search_index.unescape(signs:gsub('<.->', '')))
end

---@param xml string
---@return string
function search_index.unescape(xml)
    return (xml:gsub('&(%a+);', { lt = '<', gt = '>', amp = '&', quot = '"', apos = "'" }))
end

---@param block Element
---@return string
local function words_of(block)
    local pieces = {}
    ---@param leaf Element
    local function collect(leaf)
        table.insert(pieces, leaf.text or pandoc.utils.stringify(leaf))
    end
    pandoc.Blocks({ block })
        :walk { Math = spell_formula, RawInline = function() return pandoc.Space() end }
        :walk { Para = collect, Plain = collect, Header = collect, CodeBlock = collect }
    return table.concat(pieces, ' ')
end

---@param path string Of a Markdown file.
---@param kind string
---@return SearchEntry[] entries One for its opening, and one for each section.
function search_index.of_page(path, kind)
    local source, address = markdown.read(path), site_map.page_path(path)
    local title = pandoc.utils.stringify(source.title or path)
    local entries = { { address = address, place = kind, title = title, text = '' } }
    for _, block in ipairs(source.blocks) do
        if block.t == 'Header' then
            table.insert(entries, {
                address = address .. '#' .. block.identifier,
                place = kind .. ': ' .. title,
                title = words_of(block),
                text = '',
            })
        else
            entries[#entries].text = entries[#entries].text .. ' ' .. words_of(block)
        end
    end
    return entries
end

---@param text string
---@return string literal For JavaScript, on one line.
local function quote(text)
    return '"' .. text:gsub('[\0- ]+', ' '):match('^ ?(.-) ?$'):gsub('[\\"]', '\\%0') .. '"'
end

---@param path string
---@param entries SearchEntry[]
function search_index.write(path, entries)
    local lines = {}
    local line = 'searchEntries.push({address: %s, place: %s, title: %s, text: %s});\n'
    for i, entry in ipairs(entries) do
        lines[i] = line:format(
            quote(entry.address),
            quote(entry.place),
            quote(entry.title),
            quote(entry.text)
        )
    end
    files.write(path, table.concat(lines))
end

return search_index
