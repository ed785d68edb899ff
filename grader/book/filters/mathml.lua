-- Finishes the formulas that pandoc has written into a page.
local faults = require 'faults'
local wrap = require 'mathml_wrap'

local GREEK_CAPITAL = '\206[\145-\169]'

---Sets letters as LaTeX does, and keeps browsers from spacing out ordinary brackets.
---@param formula string
---@return string
local function polish(formula)
    if not (formula:find('\\left%A') or formula:find('\\binom') or formula:find('<mtable')) then
        formula = formula:gsub('stretchy="true" form', 'stretchy="false" form')
    end
    return (
        formula
            :gsub('<mi>(%a)</mi>', '<mi class="letter">%1</mi>')
            :gsub('<mi>(' .. GREEK_CAPITAL .. ')</mi>', '<mi mathvariant="normal">%1</mi>')
    )
end

---@param path string The page's, for faults.
---@param html string
---@return string
return function(path, html)
    for formula in html:gmatch('<span class="math [^>]*>(%$.-)</span>') do
        faults.note(path, 'MathML cannot show ' .. formula)
    end
    return (html:gsub('<math.-</math>', function(formula) return wrap(polish(formula)) end))
end
