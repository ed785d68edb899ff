-- Pairs a lesson's closing questions with the answers in the file beside it.
local course = require 'course'
local faults = require 'faults'
local markdown = require 'markdown'

local answers = { QUESTIONS = 'questions-to-think-about' }

---@class Answer
---@field number integer As its question shows it.
---@field anchor string Of its heading.
---@field source Source What stands under that heading.

---Gives each closing question's blocks to `change`, which may alter them.
---@param blocks Elements A lesson's.
---@param change fun(question: Elements, place: integer, number: integer)
---@return Elements
function answers.change_questions(blocks, change)
    local changed, is_closing, place = pandoc.Blocks {}, false, 0
    for _, block in ipairs(blocks) do
        if block.t == 'Header' and block.level <= 2 then
            is_closing = block.identifier == answers.QUESTIONS
        elseif is_closing and block.t == 'OrderedList' then
            local items = {}
            for i, item in ipairs(block:clone().content) do
                place = place + 1
                change(item, place, block.start + i - 1)
                items[i] = item
            end
            block = pandoc.OrderedList(items, block.listAttributes)
        end
        changed:insert(block)
    end
    return changed
end

---@param path string
---@return Answer[]
local function read(path)
    local whole, found = markdown.read(path), {}
    for _, block in ipairs(whole.blocks) do
        if block.t == 'Header' and block.level <= 2 then
            local words, due = pandoc.utils.stringify(block), 'Answer ' .. #found + 1
            -- A handout may have left a question out, and its answer with it.
            if words ~= due and not (course.is_handout and words:match('^Answer %d+$')) then
                faults.note(path, ('has "## %s" where "## %s" is due'):format(words, due))
            end
            local source = { path = path, blocks = pandoc.Blocks {}, anchors = whole.anchors }
            table.insert(found, { anchor = block.identifier, source = source })
        elseif #found > 0 then
            found[#found].source.blocks:insert(block)
        end
    end
    return found
end

---@param lesson Lesson
---@return Answer[] answers One for each closing question; or none at all.
function answers.of(lesson)
    if not lesson.answers then return {} end
    local found, asked = read(lesson.answers), 0
    answers.change_questions(markdown.read(lesson.path).blocks, function(_, place, number)
        asked = place
        if found[place] then found[place].number = number end
    end)
    if asked == #found then return found end
    local fault = 'the number of answers is %d, and of closing questions in %s it is %d'
    faults.note(lesson.answers, fault:format(#found, lesson.path, asked))
    return {}
end

return answers
