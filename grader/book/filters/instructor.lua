-- What the instructor's edition adds after a lesson.
local files = require 'files'
local markdown = require 'markdown'

---@class Supplement
---@field title string
---@field source Source

---@param text string
---@return string
local function without_markers(text)
    return (
        ('\n' .. text)
            :gsub('\n[^\n]*', function(line)
                local opener, word = line:match('^%s*([/#<!-]+)%s*(%a+):')
                local comment = opener == '//' or opener == '#' or opener == '<!--'
                return comment and (word == 'solution' or word == 'stub') and '' or nil
            end)
            :gsub('^\n+', '')
            :gsub('\n+$', '')
    )
end

---@param path string
---@return Source
local function solution(path)
    local text = without_markers(files.text(path) or '')
    if path:match('%.md$') then return markdown.parse(path, text) end
    local listing = pandoc.CodeBlock(text, { class = path:match('%.(%w+)$') or 'text' })
    return { path = path, blocks = pandoc.Blocks { listing }, anchors = {} }
end

---@param lesson Lesson
---@return string[] paths In the order of the manifest's `edit`, which is the order of work.
local function solution_files(lesson)
    local manifest = files.text('exercises/course.json') or ''
    local stage = '"id"%s*:%s*"' .. lesson.id:gsub('%p', '%%%0') .. '"'
    local edit = manifest:match(stage .. '.-"edit"%s*:%s*(%b[])') or ''
    return files.sort_by(
        files.list('solutions/' .. lesson.id, '*'),
        function(path) return (edit:find('"' .. path:match('[^/]*$') .. '"', 1, true)) end
    )
end

---@param lesson Lesson
---@return Supplement[]
return function(lesson)
    if not lesson.unit then return {} end
    local supplements = {}
    if lesson.hints then
        table.insert(supplements, { title = 'Hints', source = markdown.read(lesson.hints) })
    end
    for _, path in ipairs(solution_files(lesson)) do
        local title = 'Solution: ' .. path:match('[^/]*$')
        -- A program that was compiled there is no part of it.
        if not (files.bytes(path) or ''):find('\0', 1, true) then
            table.insert(supplements, { title = title, source = solution(path) })
        end
    end
    for _, path in ipairs(files.list('exercises/' .. lesson.id, '*rubric*.md')) do
        table.insert(supplements, { title = 'Rubric', source = markdown.read(path) })
    end
    local teaching = 'solutions/' .. lesson.id .. '.teaching.md'
    if files.exists(teaching) then
        local notes = markdown.read(teaching)
        table.insert(supplements, { title = 'Teaching notes', source = notes })
    end
    local mistakes = 'solutions/' .. lesson.unit.id .. '/mistakes.md'
    if lesson.number == #lesson.unit.lessons and files.exists(mistakes) then
        local title = 'The mistakes of this unit'
        table.insert(supplements, { title = title, source = markdown.read(mistakes) })
    end
    return supplements
end
