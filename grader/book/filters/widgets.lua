-- Puts a widget where a lesson asks for one. The widget `a-b` is grader/book/site/a_b.js.
local faults = require 'faults'
local files = require 'files'

local widgets = {}
local WIDEST_MAZE = 8

---The floors of the lesson's exercise, as "name side row column" with semicolons between.
---@param source Source
---@return string
local function floors(source)
    local found = {}
    for _, path in
        ipairs(files.list(source.path:gsub('^lessons/(.*)%.md$', 'exercises/%1'), '*.txt'))
    do
        local side, pillar = 0, nil
        for line in (files.text(path) or ''):gsub('#[^\n]*', ''):gmatch('%S[^\n]*') do
            side = side + 1
            local column = 0
            for cell in line:gmatch('%S+') do
                column = column + 1
                if cell == '0' then pillar = side .. ' ' .. column end
            end
        end
        if pillar then
            table.insert(found, ('%s %d %s'):format(path:match('[^/]*$'), side, pillar))
        end
    end
    if #found == 0 then
        faults.note(source.path, 'its exercise has no floor to lay tiles on')
    end
    return table.concat(found, ';')
end

---The small mazes beside the lesson, each as its name and drawing, with empty lines between.
---One whose file the lesson names comes first.
---@param source Source
---@return string
local function mazes(source)
    local found, lesson = {}, files.text(source.path) or ''
    for _, path in ipairs(files.list(files.folder(source.path) .. 'mazes', '*.txt')) do
        local lines = { path:match('([^/]*)%.txt$') }
        for line in (files.text(path) or ''):gmatch('%S[^\n]*') do
            table.insert(lines, (line:gsub('%s+$', '')))
        end
        if lines[2] and #lines[2] <= 4 * WIDEST_MAZE + 1 then
            local place = lesson:find(path, 1, true) and 1 or #found + 1
            table.insert(found, place, table.concat(lines, '\n'))
        end
    end
    if #found == 0 then faults.note(source.path, 'there is no small maze in mazes/') end
    return table.concat(found, '\n\n')
end

---What the widgets that need any get in their `data-puzzles` attribute.
---@type table<string, fun(source: Source): string>
local PUZZLES = { ['lay-tiles'] = floors, ['steer-turtles'] = mazes }

---@param page Page
---@param source Source
---@param name string
---@return Element
function widgets.place(page, source, name)
    local script = name:gsub('-', '_') .. '.js'
    if not files.exists('grader/book/site/' .. script) then
        faults.note(source.path, 'there is no widget named ' .. name)
    end
    page.meta.scripts = page.meta.scripts or pandoc.List { 'widget.js', 'floor.js' }
    if not page.meta.scripts:includes(script) then page.meta.scripts:insert(script) end
    local attributes = { { 'data-widget', name } }
    local puzzles = PUZZLES[name]
    if puzzles then table.insert(attributes, { 'data-puzzles', puzzles(source) }) end
    local notice =
        pandoc.Para(pandoc.Inlines('With JavaScript on, you can try this by hand here.'))
    return pandoc.Div({ notice }, pandoc.Attr('', { 'widget' }, attributes))
end

return widgets
