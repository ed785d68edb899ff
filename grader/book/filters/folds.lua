-- What the site shows only when the reader asks: hints and answers.
local answers = require 'answers'
local html_source = require 'html_source'

local folds = {}

---@param kind string
---@param anchor string
---@param summary string
---@param blocks Elements
---@return Elements
local function fold(kind, anchor, summary, blocks)
    local tags = '<details class="fold %s" id="%s"><summary>%s</summary><div>'
    return html_source.between(tags:format(kind, anchor, summary), blocks, '</div></details>')
end

---Takes a label such as "Hint 1:" off the front of a heading, if it has one.
---@param block Element
---@param pattern string
---@return boolean had_label
local function drop_label(block, pattern)
    local label = block.t == 'Header' and pandoc.utils.stringify(block):match(pattern)
    if not label then return false end
    local _, spaces = label:gsub(' ', '')
    block.content = { table.unpack(block.content, 2 * spaces + 3) }
    return true
end

---Folds each rung by itself. Even its title can give a hint away, so that is inside.
---@param blocks Elements A file of hints.
---@return Elements
function folds.hints(blocks)
    local ladders = { { opening = pandoc.Blocks {}, rungs = {} } }
    local current = ladders[1].opening
    for _, block in ipairs(blocks) do
        if drop_label(block, '^Ladder:') then
            current = pandoc.Blocks {}
            table.insert(ladders, { opening = current, rungs = {} })
        elseif drop_label(block, '^Hint %d+:?') then
            current = pandoc.Blocks {}
            local rung = { anchor = block.identifier, blocks = current }
            table.insert(ladders[#ladders].rungs, rung)
            block = pandoc.Header(3, block.content)
        end
        current:insert(block)
    end
    local folded = pandoc.Blocks {}
    for _, ladder in ipairs(ladders) do
        folded:extend(ladder.opening)
        for i, rung in ipairs(ladder.rungs) do
            local summary = ('Hint %d of %d'):format(i, #ladder.rungs)
            folded:extend(fold('hint', rung.anchor, summary, rung.blocks))
        end
    end
    return folded
end

---@param page Page A lesson's.
---@param lesson Lesson
---@return Elements blocks The page's, with each answer under its question.
function folds.answers(page, lesson)
    local all = answers.of(lesson)
    return answers.change_questions(page.blocks, function(question, place)
        local answer = all[place]
        if not answer then return end
        local blocks = html_source.convert(page, answer.source)
        question:extend(fold('answer', answer.anchor, 'Answer ' .. answer.number, blocks))
    end)
end

return folds
