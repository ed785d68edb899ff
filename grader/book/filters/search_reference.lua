-- Adds the code reference to the site's search, from the XML that Doxygen has written.
package.path = 'grader/book/filters/?.lua;' .. package.path
local course = require 'course'
local files = require 'files'
local search_index = require 'search_index'

---@type SearchEntry[]
local entries = {}

---@param xml string
---@param tag string
---@return string text That of the first such element.
local function text_of(xml, tag)
    local inner = xml:match('<' .. tag .. '>(.-)</' .. tag .. '>') or ''
    return search_index.unescape((inner:gsub('</para>', ' '):gsub('<.->', '')))
end

---@param part string
---@param place string
---@param id string Doxygen's: that of the page, and then "_1" and an anchor if it has one.
---@param xml string
local function add_entry(part, place, id, xml)
    local page, anchor = id:match('^(.*)_1(a%x+)$')
    local name = text_of(xml, page and 'name' or 'compoundname')
    local text = text_of(xml, 'briefdescription') .. ' ' .. text_of(xml, 'detaileddescription')
    -- An enum may have no name, and what has no description has no place on a page.
    if name == '' or name:match('^@') or not text:find('%S') then return end
    table.insert(entries, {
        address = ('reference/%s/'):format(part)
            .. (page and page .. '.html#' .. anchor or id .. '.html'),
        place = place,
        title = name,
        text = text,
    })
end

---@param part string
---@param title string
local function add_part(part, title)
    for _, path in ipairs(files.list('build/book/reference/' .. part, '*.xml')) do
        local xml = assert(files.text(path))
        local id, kind = xml:match('<compounddef id="(.-)" kind="(.-)"')
        if kind == 'struct' or kind == 'union' or (kind == 'file' and id:match('_8h$')) then
            local place = 'Code reference: ' .. title
            local within = place .. ', ' .. text_of(xml, 'compoundname')
            -- Each takes its entry and is cut out, so that what is left describes what held it.
            for _, tag in ipairs { 'enumvalue', 'memberdef' } do
                local pattern = ('<%s [^>]-id="(.-)"(.-)</%s>'):format(tag, tag)
                xml = xml:gsub(pattern, function(member, inner)
                    add_entry(part, within, member, inner)
                    return ''
                end)
            end
            add_entry(part, place, id, xml)
        end
    end
end

for _, unit in ipairs(course.units) do
    add_part(unit.id, unit.title)
end
add_part('grader', 'The grader')
search_index.write('build/site/search-reference.js', entries)
return {}
