-- Code in LaTeX: listings that are never clipped, and names that may break across lines.
local markdown = require 'markdown'
local tex = require 'tex'

local tex_code = {}
local WIDEST = 96 -- Columns in the small type.
local WIDEST_LARGE = 80 -- Columns in the usual type.
local TALLEST_WHOLE = 24 -- A listing of more lines may run on to the next page.
local LONGEST_WHOLE_NAME = 16
local HIGHLIGHTED = { c = true, h = true, cpp = true, go = true, python = true, json = true }

---@param text string
---@return string[] lines
---@return integer columns
local function wrap(text)
    local lines, columns = {}, 0
    for whole in (text .. '\n'):gmatch('(.-)\n') do
        local line = whole:gsub('\t', '    '):gsub(' +$', '')
        columns = math.max(columns, utf8.len(line) or 0)
        while utf8.len(line) > WIDEST do
            local cut = utf8.offset(line, WIDEST + 1)
            local word = line:sub(1, cut - 1):match('.* ()')
            if word and word > cut / 2 then cut = word end
            table.insert(lines, line:sub(1, cut - 1))
            line = '↪ ' .. line:sub(cut)
        end
        table.insert(lines, line)
    end
    return lines, columns
end

---@param lines string[]
---@param language string?
---@return Element
local function verbatim(lines, language)
    if HIGHLIGHTED[language] then
        local class = language == 'h' and 'c' or language
        return pandoc.CodeBlock(table.concat(lines, '\n'), { class = class })
    end
    local escaped = {}
    for i, line in ipairs(lines) do
        local typed = language == 'console' and line:match('^%$ ')
        escaped[i] = (typed and '\\textbf{%s}' or '%s'):format(tex.escape(line))
    end
    local body = table.concat(escaped, '\n')
    return pandoc.RawBlock(
        'latex',
        '\\begin{Highlighting}[]\n' .. body .. '\n\\end{Highlighting}'
    )
end

---@param block Element
---@return Element[]
function tex_code.listing(block)
    local lines, columns = wrap(block.text)
    local size = columns > WIDEST_LARGE and 7.1 or 8.4
    local leading = block.text:find(markdown.BOX_DRAWING) and 1.17 or 1.3
    local kind = #lines > TALLEST_WHOLE and 'longlisting' or 'shortlisting'
    return {
        tex.block { ('\\begin{%s}{%.1f}{%.2f}'):format(kind, size, size * leading) },
        verbatim(lines, block.classes[1]),
        tex.block { ('\\end{%s}'):format(kind) },
    }
end

---@param code Element
---@return Element
function tex_code.name(code)
    local long = utf8.len(code.text) > LONGEST_WHOLE_NAME
    local pieces, run = {}, 0
    for character in code.text:gmatch(utf8.charpattern) do
        run = character:match('[ /_.,=(>]') and 0 or run + 1
        if character == ' ' then
            table.insert(pieces, long and '\\ ' or '~')
        else
            local breaks = long and (run == 0 or run > 2 * LONGEST_WHOLE_NAME)
            table.insert(pieces, tex.escape(character) .. (breaks and '\\codebreak{}' or ''))
        end
    end
    return pandoc.RawInline('latex', '\\texttt{' .. table.concat(pieces) .. '}')
end

return tex_code
