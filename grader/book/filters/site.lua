-- Writes the pages of build/site/, which is laid out like the repository.
package.path = 'grader/book/filters/?.lua;' .. package.path
local course = require 'course'
local faults = require 'faults'
local files = require 'files'
local finish_formulas = require 'mathml'
local folds = require 'folds'
local html_source = require 'html_source'
local markdown = require 'markdown'
local search_index = require 'search_index'
local site_map = require 'site_map'

local TEMPLATE = pandoc.template.compile(files.text('docs/settings/page.html'))
local LANGUAGES = { c = 'c', h = 'c', json = 'json', sh = 'bash', mk = 'makefile', lua = 'lua' }

---@param page Page
---@return string html
local function render(page)
    local meta = page.meta
    meta.groups = site_map.contents(page)
    meta.course, meta.subtitle, meta.title = course.title, course.subtitle, page.title
    meta.root = files.address(page.path, '')
    local html = pandoc.write(
        pandoc.Pandoc(page.blocks, meta),
        'html5',
        { template = TEMPLATE, html_math_method = 'mathml', wrap_text = 'wrap-none' }
    )
    return finish_formulas(page.path, html) .. '\n'
end

---@param page Page
local function write(page) files.write('build/site/' .. page.path, render(page)) end

---@param path string
---@return Page
local function page_from(path)
    ---@type Page
    local page = {
        path = site_map.page_path(path),
        title = site_map.title_of(path),
        blocks = pandoc.Blocks {},
        meta = {},
    }
    if path:match('%.md$') then
        page.blocks = html_source.convert(page, markdown.read(path))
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
    page.title, page.blocks = ('Hints for “%s”'):format(lesson.title), folds.hints(page.blocks)
    page.meta.stage, page.meta.back = lesson.id, site_map.entry(page, lesson.path)
    write(page)
end

---@param lesson Lesson
---@param before Lesson?
---@param after Lesson?
local function write_lesson(lesson, before, after)
    local page = with_sections(page_from(lesson.path))
    page.blocks = folds.answers(page, lesson)
    page.meta.stage = lesson.unit and lesson.id
    page.meta.pdf = files.address(page.path, 'pdf/' .. lesson.id .. '.pdf')
    page.meta.hints = lesson.hints and site_map.entry(page, lesson.hints).address
    page.meta.before = before and site_map.entry(page, before.path)
    page.meta.after = after and site_map.entry(page, after.path)
    write(page)
end

local function write_reference_index()
    ---As in reference.sh, a unit without headers has no reference.
    ---@param unit Unit
    local function has_headers(unit)
        local folder = 'exercises/' .. unit.id
        if not files.exists(folder) then return false end
        return pandoc.pipe('find', { folder, '-name', '*.h' }, '') ~= ''
    end
    local units = pandoc.List(course.units):filter(has_headers):map(
        function(unit) return ('- [%s](%s/files.html)\n'):format(unit.title, unit.id) end
    )
    local text = 'The headers of each unit say what the functions that you write must do, '
        .. 'and what the ready-made ones do for you.\n\n'
        .. table.concat(units)
        .. '\n[The headers of the grader](grader/files.html) are for the course’s authors.'
    local blocks = pandoc.read(text, 'gfm').blocks
    write { path = site_map.REFERENCE, title = 'Code reference', blocks = blocks, meta = {} }
end

---Doxygen puts its pages between these two halves of one of ours.
---@param part string
---@param title string
local function write_reference_frame(part, title)
    local head, foot = render({
        path = 'reference/' .. part .. '/index.html',
        title = '$title', -- Doxygen fills it in.
        blocks = pandoc.Blocks {},
        meta = { reference = title },
    }):match('^(.*)<!%-%- Doxygen %-%->(.*)$')
    files.write('build/book/reference/' .. part .. '.head.html', head)
    files.write('build/book/reference/' .. part .. '.foot.html', foot)
end

---Hints and answers are files of their own, which are never given to the index.
local function write_search()
    local entries = pandoc.List()
    for _, lesson in ipairs(course.lessons) do
        entries:extend(search_index.of_page(lesson.path, 'Lesson'))
    end
    for _, path in ipairs(site_map.manual) do
        entries:extend(search_index.of_page(path, 'Manual'))
    end
    search_index.write('build/site/search-pages.js', entries)
    local meta = { search = true }
    write { path = 'search.html', title = 'Search', blocks = pandoc.Blocks {}, meta = meta }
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
for _, path in ipairs(site_map.manual) do
    write(with_sections(page_from(path)))
end
write_reference_index()
for _, unit in ipairs(course.units) do
    write_reference_frame(unit.id, unit.title)
end
write_reference_frame('grader', 'The grader')
write_search()
-- A linked file may link to more, which join the list while it is being walked.
for _, path in ipairs(site_map.linked) do
    write(page_from(path))
end
faults.stop_if_any()
return {}
