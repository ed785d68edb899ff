-- Tables in LaTeX. GitHub Markdown gives no widths, so they are worked out from the text.
local tex = require 'tex'

local PAGE_LETTERS = 88 -- About how many of a table's letters fill a line.
local GAP_LETTERS = 2.5
local TALLEST_WHOLE = 20 -- A table of more lines may run on to the next page.
local NATURAL = { AlignRight = 'r', AlignCenter = 'c' }
local WRAPPED = { AlignRight = 'R', AlignCenter = 'C' }

---@param cell Elements
---@return number whole Its width on one line, in letters.
---@return number word The width of its longest word.
local function measure(cell)
    local text = pandoc.utils.stringify(pandoc.Blocks(cell):walk {
        Math = function(formula)
            return pandoc.Str((formula.text:gsub('\\%a+', 'xx'):gsub('[{}^_ ]', '')))
        end,
        Code = function(code)
            return pandoc.Str(code.text .. ('x'):rep(math.floor(#code.text / 7)))
        end,
    })
    local longest = 1
    for word in text:gmatch('[^ ]+') do
        longest = math.max(longest, utf8.len(word) or 0)
    end
    return (utf8.len(text) or 0) + 1, math.min(longest * 1.1 + 1, PAGE_LETTERS / 3)
end

---Gives each column its longest word, and shares out the rest by need, as browsers do.
---@param rows Elements[][]
---@param columns integer
---@return number[] shares Of the room for all columns.
---@return number crowding The room that they want over the room that there is.
local function share_out(rows, columns)
    local wanted, least, all_wanted, all_least = {}, {}, 0, 0
    for column = 1, columns do
        local most, longest = 1.0, 1.0
        for _, row in ipairs(rows) do
            local whole, word = measure(row[column] or {})
            most, longest = math.max(most, whole, word), math.max(longest, word)
        end
        wanted[column], least[column] =
            most, most < PAGE_LETTERS / 2 / columns and most or longest
        all_wanted, all_least = all_wanted + most, all_least + least[column]
    end
    local room, shares = PAGE_LETTERS - GAP_LETTERS * (columns - 1), {}
    local granted =
        math.min(1, math.max(0, room - all_least) / math.max(1, all_wanted - all_least))
    for column = 1, columns do
        local width = least[column] + granted * (wanted[column] - least[column])
        shares[column] = width / math.max(room, all_least)
    end
    return shares, all_wanted / room
end

---@param parts (string|Elements)[]
---@param row Elements[]
---@param style string
local function add_row(parts, row, style)
    for column, cell in ipairs(row) do
        table.insert(parts, (column > 1 and ' & ' or '') .. '{' .. style)
        table.insert(parts, pandoc.utils.blocks_to_inlines(cell))
        table.insert(parts, '}')
    end
    table.insert(parts, '\\tabularnewline\n')
end

---@param element Element
---@return Element
return function(element)
    local simple = pandoc.utils.to_simple_table(element)
    local columns = #simple.aligns
    local shares, crowding = share_out({ simple.headers, table.unpack(simple.rows) }, columns)
    local long = #simple.rows * math.max(1, crowding) > TALLEST_WHOLE
    local layout = ''
    for column, align in ipairs(simple.aligns) do
        local width = ('{%.3f\\tableroom}'):format(shares[column])
        layout = layout
            .. (
                (long or crowding > 1) and (WRAPPED[align] or 'L') .. width
                or NATURAL[align]
                or 'l'
            )
    end
    local kind = long and 'longgrid' or 'shortgrid'
    local parts = { ('\\begin{%s}{%d}{@{}%s@{}}\\toprule\n'):format(kind, columns, layout) }
    if pandoc.List(simple.headers):find_if(function(cell) return measure(cell) > 1 end) then
        add_row(parts, simple.headers, '\\bfseries ')
        table.insert(parts, '\\midrule\n')
    end
    if long then table.insert(parts, '\\endhead\n') end
    for i, row in ipairs(simple.rows) do
        if crowding > 1 and i > 1 then table.insert(parts, '\\addlinespace[3pt]') end
        add_row(parts, row, '')
    end
    table.insert(parts, ('\\bottomrule\\end{%s}'):format(kind))
    return tex.block(parts)
end
