-- Tables in LaTeX.
local column_widths = require 'column_widths'
local tex = require 'tex'

local TALLEST_WHOLE = 20 -- A table of more lines may run on to the next page.
local NATURAL = { AlignRight = 'r', AlignCenter = 'c' }
local WRAPPED = { AlignRight = 'R', AlignCenter = 'C' }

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
    local shares, lines = column_widths({ simple.headers, table.unpack(simple.rows) }, columns)
    local long, wraps = lines > TALLEST_WHOLE, lines > #simple.rows + 1
    local layout = ''
    for column, align in ipairs(simple.aligns) do
        local width = ('{%.3f\\tableroom}'):format(shares[column])
        local fixed, natural = (WRAPPED[align] or 'L') .. width, NATURAL[align] or 'l'
        layout = layout .. ((long or wraps) and fixed or natural)
    end
    local kind = long and 'longgrid' or 'shortgrid'
    local parts = { ('\\begin{%s}{%d}{@{}%s@{}}\\toprule\n'):format(kind, columns, layout) }
    if pandoc.List(simple.headers):find_if(function(cell) return #cell > 0 end) then
        add_row(parts, simple.headers, '\\bfseries ')
        table.insert(parts, '\\midrule\n')
    end
    if long then table.insert(parts, '\\endhead\n') end
    for i, row in ipairs(simple.rows) do
        if wraps and i > 1 then table.insert(parts, '\\addlinespace[3pt]') end
        add_row(parts, row, '')
    end
    table.insert(parts, ('\\bottomrule\\end{%s}'):format(kind))
    return tex.block(parts)
end
