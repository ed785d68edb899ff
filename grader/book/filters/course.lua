-- The lessons of this copy of the course, in the manifest's order.
local files = require 'files'

---@class Unit
---@field id string
---@field title string
---@field number integer
---@field lessons Lesson[]

---@class Lesson
---@field id string A stage's id, or "welcome".
---@field title string
---@field path string Its Markdown.
---@field unit Unit? The welcome has none.
---@field number integer? Its place in the unit.
---@field hints string? The Markdown of its hints.

PANDOC_VERSION:must_be_at_least('2.17', 'The book needs pandoc %s or later, and this is %s.')

local course = {
    title = 'The Tromino Course',
    subtitle = 'Induction, shrinking sets and search, in C',
    is_handout = not files.exists('solutions'),
    ---@type Unit[]
    units = {},
    ---@type Lesson[]
    lessons = { { id = 'welcome', title = 'Welcome', path = 'lessons/welcome.md' } },
}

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
        hints = 'lessons/' .. id .. '.hints.md',
    }
    table.insert(unit.lessons, lesson)
    table.insert(course.lessons, lesson)
end

return course
