-- Writes the pages of build/site/, which is laid out like the repository.
package.path = 'grader/book/filters/?.lua;' .. package.path
local course = require 'course'
local faults = require 'faults'
local files = require 'files'
local html_source = require 'html_source'
local markdown = require 'markdown'

local TEMPLATE = pandoc.template.compile(files.text('docs/settings/page.html'))
local REFERENCE = 'reference/index.html'
local LANGUAGES = { c = 'c', h = 'c', json = 'json', sh = 'bash', mk = 'makefile', lua = 'lua' }

---@return string[] paths The README, the pages in the order of its table, and then the rest.
local function list_manual()
    local paths, readme = files.list('docs', '*.md'), files.text('README.md')
    if not readme then return paths end
    local place = {}
    for i, path in ipairs(paths) do
        place[path] = readme:match('.*()%(' .. path:gsub('%p', '%%%0') .. '%)') or #readme + i
    end
    table.sort(paths, function(a, b) return place[a] < place[b] end)
    return { 'README.md', table.unpack(paths) }
end

local manual = list_manual()

---Files that links lead to, beyond the lessons and the manual. Each gets a page too.
---@type string[]
local linked = {}
---@type table<string, boolean>
local has_page = {}

---@param path string
---@return string
local function page_path(path) return path:gsub('%.md$', '') .. '.html' end

---@type PageFinder
local function page_of(path)
    if not has_page[path] then
        local private = path:match('^solutions/')
            or path:match('/corpus/')
            or path:match('^%.')
            or path:match('^build/')
        local text = not private and files.text(path)
        if not (text and utf8.len(text)) then return nil end
        has_page[path] = true
        table.insert(linked, path)
    end
    return page_path(path)
end

---@param path string
---@return string
local function title_of(path)
    local title = path:match('%.md$') and markdown.read(path).title
    return path == 'README.md' and 'Overview' or title and pandoc.utils.stringify(title) or path
end

---@param page Page
---@param path string
---@param number integer?
---@return table<string, any> entry A link, for the template.
local function entry(page, path, number)
    local current = page_path(path) == page.path:gsub('%.hints%.html$', '.html')
    return {
        address = files.address(page.path, page_path(path)),
        title = title_of(path),
        number = number and tostring(number),
        current = current,
        sections = current and page.meta.sections or nil,
    }
end

---@param page Page
local function add_navigation(page)
    local meta = page.meta
    meta.welcome = entry(page, course.lessons[1].path)
    meta.groups = pandoc.List { { entries = pandoc.List { meta.welcome } } }
    for _, unit in ipairs(course.units) do
        local lessons = pandoc.List(unit.lessons):map(
            function(lesson) return entry(page, lesson.path, lesson.number) end
        )
        meta.groups:insert { label = unit.title, entries = lessons }
    end
    local pages = pandoc.List(manual):map(function(path) return entry(page, path) end)
    pages:insert { address = files.address(page.path, REFERENCE), title = 'Code reference' }
    meta.groups:insert { label = 'Manual', entries = pages }
    meta.sections = nil
end

---@param page Page
local function write(page)
    add_navigation(page)
    local meta = page.meta
    meta.course, meta.subtitle, meta.title = course.title, course.subtitle, page.title
    meta.root = files.address(page.path, '')
    local html = pandoc.write(
        pandoc.Pandoc(page.blocks, meta),
        'html5',
        { template = TEMPLATE, html_math_method = 'mathml', wrap_text = 'wrap-none' }
    )
    for formula in html:gmatch('<span class="math [^>]*>(%$.-)</span>') do
        faults.note(page.path, 'MathML cannot show ' .. formula)
    end
    files.write(
        'build/site/' .. page.path,
        html:gsub('<math.-</math>', html_source.polish_formula) .. '\n'
    )
end

---@param path string
---@return Page
local function page_from(path)
    ---@type Page
    local page =
        { path = page_path(path), title = title_of(path), blocks = pandoc.Blocks {}, meta = {} }
    if path:match('%.md$') then
        page.blocks = html_source.convert(page, markdown.read(path), page_of)
    else
        local text = assert(files.text(path)):gsub('\n$', '')
        local language = LANGUAGES[path:match('%.(%w+)$')] or 'text'
        page.blocks:insert(html_source.listing(pandoc.CodeBlock(text, { class = language })))
    end
    return page
end

---@param page Page
---@return Page
local function with_sections(page)
    page.meta.sections = pandoc.List()
    for _, block in ipairs(page.blocks) do
        if block.t == 'Header' and block.level == 2 then
            page.meta.sections:insert {
                anchor = block.identifier,
                title = pandoc.utils.stringify(block),
            }
        end
    end
    return page
end

---@param lesson Lesson
local function write_hints(lesson)
    local page = page_from(lesson.hints)
    page.title, page.blocks = 'Hints: ' .. lesson.title, html_source.ladder(page.blocks)
    page.meta.stage, page.meta.back = lesson.id, entry(page, lesson.path)
    write(page)
end

---@param lesson Lesson
---@param before Lesson?
---@param after Lesson?
local function write_lesson(lesson, before, after)
    local page = with_sections(page_from(lesson.path))
    page.meta.stage = lesson.unit and lesson.id
    page.meta.pdf = files.address(page.path, 'pdf/' .. lesson.id .. '.pdf')
    page.meta.hints = lesson.hints and entry(page, lesson.hints).address
    page.meta.before = before and entry(page, before.path)
    page.meta.after = after and entry(page, after.path)
    write(page)
end

local function write_reference_index()
    local items = {}
    ---@param part string
    ---@param title string
    ---@param about string
    local function add(part, title, about)
        local link = pandoc.Link(title, part .. '/files.html')
        table.insert(items, pandoc.Plain { link, pandoc.Str(': ' .. about) })
    end
    for _, unit in ipairs(course.units) do
        add(unit.id, unit.title, 'what you write in this unit, and what is given')
    end
    add('grader', 'The grader', 'for whoever adds to the course')
    local blocks = pandoc.Blocks { pandoc.BulletList(items) }
    write { path = REFERENCE, title = 'Code reference', blocks = blocks, meta = {} }
end

for _, path in ipairs(manual) do
    has_page[path] = true
end
for _, lesson in ipairs(course.lessons) do
    has_page[lesson.path], has_page[lesson.hints or lesson.path] = true, true
end

write {
    path = 'index.html',
    title = course.title,
    blocks = pandoc.Blocks {},
    meta = { home = true },
}
for i, lesson in ipairs(course.lessons) do
    write_lesson(lesson, course.lessons[i - 1], course.lessons[i + 1])
    if lesson.hints then write_hints(lesson) end
end
for _, path in ipairs(manual) do
    write(with_sections(page_from(path)))
end
write_reference_index()
-- A linked file may link to more, which join the list while it is being walked.
for _, path in ipairs(linked) do
    write(page_from(path))
end
faults.stop_if_any()
return {}
