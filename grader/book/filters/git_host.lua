-- Names the formulas, in the files that pandoc is given, that a git host would show wrongly.
-- GitHub reads the Markdown first, and only then looks for dollars in the text that is left.
package.path = 'grader/book/filters/?.lua;' .. package.path
local faults = require 'faults'
local files = require 'files'

local DIALECT = 'gfm-yaml_metadata_block-emoji'

---The text as GitHub searches it. A line ends wherever a formula cannot go on.
---@param text string
---@return string
local function searched_text(text)
    local barrier = pandoc.Str('\n')
    local function hide() return barrier end
    local function fence(element) return { barrier, element, barrier } end
    local function close(block) return { block, pandoc.Plain { barrier } } end
    local blocks = pandoc.read(text, DIALECT .. '-tex_math_dollars').blocks:walk {
        Code = hide,
        Emph = hide,
        Link = hide,
        Image = hide,
        SoftBreak = hide,
        RawInline = hide,
        Strong = fence,
        Para = close,
        Plain = close,
        Header = close,
    }
    return '\n' .. pandoc.utils.stringify(blocks)
end

---@param path string
local function check(path)
    local text = assert(files.text(path))
    local searched, from = searched_text(text), 1
    local blocks = pandoc.read(text, DIALECT .. '+tex_math_dollars').blocks
    -- A caption is only the picture's hidden description there.
    blocks:walk({ Image = function() return {} end }):walk {
        Math = function(formula)
            local dollars = formula.mathtype == 'DisplayMath' and '$$' or '$'
            local written = dollars .. formula.text .. dollars
            local first, last = searched:find(written:gsub(' +', ' '), from, true)
            local fault
            if written:find('\\%p') then
                fault = 'drops a backslash before a sign; write \\lbrace, \\rbrace, \\thinspace'
            elseif written:find('\n') then
                fault = 'needs a formula on one line'
            elseif not (first and last) then
                fault = 'shows no formula in italics or a link, nor one that holds Markdown'
            else
                from = last + 1
                if searched:find('^[^%s(]', first - 1) or searched:find('^%w', from) then
                    fault = 'needs a space or "(" before a formula, and no letter after it'
                end
            end
            if fault then
                faults.note(path, ('%s: GitHub %s'):format(written:gsub('\n', ' '), fault))
            end
        end,
    }
end

for _, path in ipairs(PANDOC_STATE.input_files) do
    check(path)
end
faults.stop_if_any()
return {}
