-- Which pages the site has, and the links that lead among them.
local course = require 'course'
local files = require 'files'
local markdown = require 'markdown'

---The README, the guides, the units' pages, and then the rest in the order of the README's
---table. The guides are named here because a handout's README has no such table.
---@return string[] paths
local function list_manual()
    local readme = files.text('README.md')
    local topics = pandoc.List { 'students', 'instructors', 'commands' }
    topics:extend(pandoc.List(course.units):map(function(unit) return unit.id end))
    for row in (readme or ''):gmatch('\n|[^\n]*') do
        local topic = row:match('^\n| %[[^]]*%]%(docs/([^)#]*)%.md%)')
        if topic then topics:insert(topic) end
    end
    local paths = pandoc.List { readme and 'README.md' }
    -- The pages docs/a-*.md go on from docs/a.md.
    for _, topic in ipairs(topics) do
        paths:extend(files.list('docs', topic .. '.md'))
        paths:extend(files.list('docs', topic .. '-*.md'))
    end
    paths:extend(files.list('docs', '*.md'))
    local once = pandoc.List()
    for _, path in ipairs(paths) do
        if not once:includes(path) then once:insert(path) end
    end
    return once
end

local site_map = {
    REFERENCE = 'reference/index.html',
    manual = list_manual(),
    ---Files that links lead to, beyond the lessons and the manual. Each gets a page too.
    ---@type string[]
    linked = {},
}

---@type table<string, boolean>
local has_page = {}
for _, path in ipairs(site_map.manual) do
    has_page[path] = true
end
for _, lesson in ipairs(course.lessons) do
    has_page[lesson.path], has_page[lesson.hints or lesson.path] = true, true
    has_page[lesson.answers or lesson.path] = true
end

---Answers are on their lesson's page.
---@param path string
---@return string
function site_map.page_path(path)
    return path:gsub('%.answers%.md$', ''):gsub('%.md$', '') .. '.html'
end

---@param path string
---@return string? page The page that shows a linked file, if one may.
function site_map.page_of(path)
    if not has_page[path] then
        local private = path:match('^solutions/')
            or path:match('/corpus/')
            or path:match('^%.')
            or path:match('^build/')
        local text = not private and files.text(path)
        if not (text and utf8.len(text)) then return nil end
        has_page[path] = true
        table.insert(site_map.linked, path)
    end
    return site_map.page_path(path)
end

---@param path string
---@return string
function site_map.title_of(path)
    local title = path:match('%.md$') and markdown.read(path).title
    return path == 'README.md' and 'Overview' or title and pandoc.utils.stringify(title) or path
end

---@param page Page
---@param path string
---@param number integer?
---@return table<string, any> entry A link from the page to a file's page, for the template.
function site_map.entry(page, path, number)
    local target = site_map.page_path(path)
    return {
        address = files.address(page.path, target),
        title = site_map.title_of(path),
        number = number and tostring(number),
        current = target == page.path:gsub('%.hints%.html$', '.html'),
    }
end

---@param page Page
---@return table[] groups The contents of the whole site, for the template.
function site_map.contents(page)
    local groups = pandoc.List()
    ---@param label string
    ---@param lessons Lesson[]
    local function add_group(label, lessons)
        local entries = pandoc.List(lessons):map(
            function(lesson) return site_map.entry(page, lesson.path, lesson.number) end
        )
        if #entries > 0 then groups:insert { label = label, entries = entries } end
    end
    add_group('To begin', course.front)
    for _, unit in ipairs(course.units) do
        add_group(unit.title, unit.lessons)
    end
    add_group('To read on', course.back)
    local pages = pandoc.List(site_map.manual)
        :map(function(path) return site_map.entry(page, path) end)
    pages:insert {
        address = files.address(page.path, site_map.REFERENCE),
        title = 'Code reference',
        current = page.path:match('^reference/') ~= nil,
    }
    groups:insert { label = 'Manual', entries = pages }
    return groups
end

return site_map
