-- The answers at the back of a PDF, and the links between them and their questions.
local answers = require 'answers'
local figures = require 'figures'
local markdown = require 'markdown'
local tex = require 'tex'
local tex_source = require 'tex_source'

local tex_answers = {}

---@param lesson Lesson
---@param answer Answer
---@return string
local function question_label(lesson, answer)
    return tex.label(lesson.path, 'question of ' .. answer.anchor)
end

---@param lesson Lesson
---@return Source source The lesson, with a link after each question that has an answer.
function tex_answers.linked_lesson(lesson)
    local source, all = markdown.read(lesson.path), answers.of(lesson)
    local blocks = answers.change_questions(source.blocks, function(question, place)
        if not all[place] then return end
        local link = tex.inlines {
            ('\\toanswer{%s}{%s}'):format(
                question_label(lesson, all[place]),
                tex.label(lesson.answers, all[place].anchor)
            ),
        }
        local last = question[#question]
        if last and (last.t == 'Plain' or last.t == 'Para') and not figures.alone_in(last) then
            question[#question] = pandoc[last.t](tex.inlines { last.content, link })
        else
            question:insert(pandoc.Plain(link))
        end
    end)
    return {
        path = source.path,
        title = source.title,
        blocks = blocks,
        anchors = source.anchors,
    }
end

---@param volume Volume
---@param lesson Lesson
---@return Elements
local function answers_to(volume, lesson)
    local blocks, label = pandoc.Blocks {}, tex.label(lesson.answers)
    local opening = ('\\answersto{%s}{%s}{'):format(label, tex.escape(lesson.id))
    blocks:insert(tex.block { opening, pandoc.Inlines(lesson.title), '}' })
    for _, answer in ipairs(answers.of(lesson)) do
        local own = tex.label(lesson.answers, answer.anchor)
        local heading = '\\answer{%s}{%d}{%s}'
        blocks:insert(
            tex.block { heading:format(own, answer.number, question_label(lesson, answer)) }
        )
        blocks:extend(tex_source.convert(volume, answer.source, 1))
    end
    return blocks
end

---@param volume Volume
---@param lessons Lesson[]
---@return Elements blocks None, if none of the lessons has answers.
function tex_answers.chapter(volume, lessons)
    local blocks = pandoc.Blocks {}
    for _, lesson in ipairs(lessons) do
        if lesson.answers then blocks:extend(answers_to(volume, lesson)) end
    end
    if #blocks > 0 then
        table.insert(blocks, 1, tex.block { '\\lesson{answers}{}{}{Answers}' })
    end
    return blocks
end

return tex_answers
