-- Puts a widget where a lesson asks for one. The widget `a-b` is grader/book/site/a_b.js.
local faults = require 'faults'
local files = require 'files'

local widgets = {}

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

---@param page Page
---@param source Source
---@param name string
---@return Element
function widgets.place(page, source, name)
    local script = name:gsub('-', '_') .. '.js'
    if not files.exists('grader/book/site/' .. script) then
        faults.note(source.path, 'there is no widget named ' .. name)
    end
    page.meta.scripts = page.meta.scripts or pandoc.List { 'widget.js' }
    if not page.meta.scripts:includes(script) then page.meta.scripts:insert(script) end
    local attributes = { { 'data-widget', name } }
    if name == 'lay-tiles' then table.insert(attributes, { 'data-floors', floors(source) }) end
    local notice =
        pandoc.Para(pandoc.Inlines('With JavaScript on, you can try this by hand here.'))
    return pandoc.Div({ notice }, pandoc.Attr('', { 'widget' }, attributes))
end

return widgets
