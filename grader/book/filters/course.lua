-- The lessons of this copy of the course, in the manifest's order.
local files = require 'files'
local markdown = require 'markdown'

---@class Unit
---@field id string
---@field title string
---@field number integer
---@field lessons Lesson[]

---@class Lesson
---@field id string A stage's id, or the name of a general page, such as "welcome".
---@field title string
---@field path string Its Markdown.
---@field unit Unit? Only a stage has one.
---@field number integer? Its place in the unit.
---@field hints string? The Markdown of its hints, if it has any.
---@field answers string? The Markdown of its answers, if it has any.

PANDOC_VERSION:must_be_at_least('2.17', 'The book needs pandoc %s or later, and this is %s.')

---@param ids string[]
---@return Lesson[] pages Those of them that this copy has.
local function general_pages(ids)
    local pages = {}
    for _, id in ipairs(ids) do
        local path = 'lessons/' .. id .. '.md'
        if files.exists(path) then
            local title = pandoc.utils.stringify(markdown.read(path).title or id)
            table.insert(pages, { id = id, title = title, path = path })
        end
    end
    return pages
end

local own_title = (files.text('build/book/title.tsv') or ''):match('^title\t([^\n]+)')

local course = {
    title = own_title or 'The Tromino Course',
    subtitle = own_title and 'Lessons and exercises in C'
        or 'Induction, shrinking sets and search, in C',
    is_handout = not files.exists('solutions'),
    ---@type Unit[]
    units = {},
    front = general_pages { 'welcome', 'primer' },
    back = general_pages { 'bibliography' },
}
---All of them in reading order: the front, the stages and the back.
---@type Lesson[]
course.lessons = { table.unpack(course.front) }

local stages = assert(files.text('build/book/stages.tsv'))
for id, title, unit_title in stages:gmatch('([^\t\n]+)\t([^\t\n]+)\t([^\t\n]+)') do
    local unit, unit_id = course.units[#course.units], id:match('[^/]+')
    if not unit or unit.id ~= unit_id then
        unit = { id = unit_id, title = unit_title, number = #course.units + 1, lessons = {} }
        table.insert(course.units, unit)
    end
    ---@type Lesson
    local lesson = {
        id = id,
        title = title,
        path = 'lessons/' .. id .. '.md',
        unit = unit,
        number = #unit.lessons + 1,
    }
    table.insert(unit.lessons, lesson)
    table.insert(course.lessons, lesson)
end
table.move(course.back, 1, #course.back, #course.lessons + 1, course.lessons)

for _, lesson in ipairs(course.lessons) do
    local answers = 'lessons/' .. lesson.id .. '.answers.md'
    lesson.answers = files.exists(answers) and answers or nil
    local hints = 'lessons/' .. lesson.id .. '.hints.md'
    lesson.hints = files.exists(hints) and hints or nil
end

return course
