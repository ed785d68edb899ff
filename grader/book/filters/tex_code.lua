-- Code in LaTeX: listings that are never clipped, and names that may break across lines.
local markdown = require 'markdown'
local tex = require 'tex'

local tex_code = {}
local WIDEST = 96 -- Columns in the small type.
local WIDEST_LARGE = 80 -- Columns in the usual type.
local TALLEST_WHOLE = 12 -- Code of more lines may run on to the next page.
local TALLEST_PICTURE = 30 -- And so may other text, which is often a picture.
local CONTINUED = '↪ '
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
            line = CONTINUED .. line:sub(cut)
        end
        table.insert(lines, line)
    end
    return lines, columns
end

---@param lines string[]
---@param language string?
---@return string[] lines As LaTeX.
local function mark_up(lines, language)
    local marked, is_typed = {}, false
    if HIGHLIGHTED[language] then
        local class = language == 'h' and 'c' or language
        local code = pandoc.CodeBlock(table.concat(lines, '\n'), { class = class })
        local latex = pandoc.write(pandoc.Pandoc { code }, 'latex')
        local body = latex:match('\\begin{Highlighting}%[%]\n(.*\n)\\end{Highlighting}') or ''
        for line in body:gmatch('(.-)\n') do
            table.insert(marked, line)
        end
        return marked
    end
    for i, line in ipairs(lines) do
        is_typed = language == 'console' and line:find('^%$ ') ~= nil
            or is_typed and (line:find('^' .. CONTINUED) or lines[i - 1]:find('[\\|]$')) ~= nil
        marked[i] = (is_typed and '\\textbf{%s}' or '%s'):format(tex.escape(line))
    end
    return marked
end

---Cuts a listing into the pieces that no page ends within: at blank lines, and where those are
---far apart, evenly between them.
---@param lines string[]
---@param tallest integer
---@return integer[] ends The last line of each piece.
local function cut(lines, tallest)
    local ends, start = {}, 0
    for i = 1, #lines do
        local is_seam = #lines > tallest and lines[i] == '' and i - start > 3 and #lines - i > 2
        if is_seam or i == #lines then
            local count = math.ceil((i - start) / tallest)
            for piece = 1, count do
                table.insert(ends, start + (i - start) * piece // count)
            end
            start = i
        end
    end
    return ends
end

---@param block Element
---@return Element
function tex_code.listing(block)
    local lines, columns = wrap(block.text)
    local language = block.classes[1]
    local size = columns > WIDEST_LARGE and 7.1 or 8.4
    local leading = size * (block.text:find(markdown.BOX_DRAWING) and 1.17 or 1.3)
    local marked, pieces, first = mark_up(lines, language), {}, 1
    local tallest = HIGHLIGHTED[language] and TALLEST_WHOLE or TALLEST_PICTURE
    for _, last in ipairs(cut(marked, tallest)) do
        local piece = table.concat(marked, '\n', first, last)
        table.insert(pieces, '\\begin{piece}\n' .. piece .. '\n\\end{piece}\n')
        first = last + 1
    end
    local latex = ('\\begin{listing}{%.1f}{%.2f}\n%s\\end{listing}'):format(
        size,
        leading,
        table.concat(pieces, '\\seam\n')
    )
    return pandoc.RawBlock('latex', latex)
end

---@param code Element
---@return Element
function tex_code.name(code)
    local long = utf8.len(code.text) > LONGEST_WHOLE_NAME
    local pieces, run = {}, 0
    for character in code.text:gmatch(utf8.charpattern) do
        run = character:match('[ /_.,=(>]') and 0 or run + 1
        if character == ' ' then
            table.insert(pieces, (long and '' or '\\nobreak') .. '\\codespace{}')
        else
            local breaks = long and (run == 0 or run > 2 * LONGEST_WHOLE_NAME)
            local gap = character == '_' and '\\namebreak{}' or '\\codebreak{}'
            table.insert(pieces, tex.escape(character) .. (breaks and gap or ''))
        end
    end
    return pandoc.RawInline('latex', '\\texttt{' .. table.concat(pieces) .. '}')
end

return tex_code
