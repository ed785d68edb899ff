-- Writes the LaTeX of every PDF to build/book/, and lists their names in documents.txt there.
package.path = 'grader/book/filters/?.lua;' .. package.path
local course = require 'course'
local faults = require 'faults'
local figures = require 'figures'
local files = require 'files'
local supplements_of = require 'instructor'
local tex = require 'tex'
local tex_answers = require 'tex_answers'
local tex_source = require 'tex_source'

local TEMPLATE = pandoc.template.compile(files.text('docs/settings/book.latex'))
local EMBLEM = 'grader/book/site/emblem.svg'

---@type string[]
local names = {}

---@param volume Volume
---@param lesson Lesson
---@param supplements Supplement[]
---@return Elements
local function chapter(volume, lesson, supplements)
    local source = tex_answers.linked_lesson(lesson)
    local title = source.title or pandoc.Inlines(lesson.title)
    local opening = ('\\lesson{%s}{%s}{%s}{'):format(
        tex.label(lesson.path),
        lesson.number or '',
        lesson.unit and tex.escape(lesson.id) or ''
    )
    local blocks = pandoc.Blocks { tex.block { opening, title, '}' } }
    blocks:extend(tex_source.convert(volume, source, 0))
    for _, supplement in ipairs(supplements) do
        local label, name = tex.label(supplement.source.path), tex.escape(supplement.title)
        blocks:insert(tex.block { ('\\supplement{%s}{%s}'):format(label, name) })
        blocks:extend(tex_source.convert(volume, supplement.source, 1))
    end
    -- A few spare lines before the closing block often save a nearly empty page.
    if #blocks > 1 then table.insert(blocks, #blocks, tex.block { '\\lastlines' }) end
    return blocks
end

---@param unit Unit
---@return Element
local function unit_page(unit)
    local parts = { '\\unit{', pandoc.Inlines(unit.title), '}{' }
    for _, lesson in ipairs(unit.lessons) do
        local label = tex.label(lesson.path)
        table.insert(parts, ('\\unitlesson{%s}{%d}{'):format(label, lesson.number))
        table.insert(parts, pandoc.Inlines(lesson.title))
        table.insert(parts, '}')
    end
    table.insert(parts, '}')
    return tex.block(parts)
end

---Declares the characters that the text's font may lack, so that another font can stand in.
---@param latex string
---@return string
local function fallbacks(latex)
    local declarations = {}
    for _, character in ipairs(tex.unusual_characters(latex)) do
        local code = utf8.codepoint(character)
        local in_every_font = code < 0x250
            or (code >= 0x400 and code < 0x460)
            or (code >= 0x2013 and code <= 0x2026)
        if not in_every_font then
            table.insert(declarations, '\\fallback{' .. character .. '}')
        end
    end
    return table.concat(declarations)
end

---@param volume Volume
---@param blocks Elements
---@param meta table<string, any>
local function write(volume, blocks, meta)
    meta.course, meta.subtitle, meta.book = course.title, course.subtitle, volume.is_book
    local latex = pandoc.write(
        pandoc.Pandoc(blocks, meta),
        'latex-smart',
        { template = TEMPLATE, wrap_text = 'wrap-preserve' }
    )
    local preamble, body = latex:match('^(.-\\begin{document})(.*)$')
    files.write(
        'build/book/' .. volume.name .. '.tex',
        preamble .. fallbacks(body) .. body .. '\n'
    )
    table.insert(names, volume.name)
end

---@param name string
---@param edition string? Named on the cover.
---@param supplements fun(lesson: Lesson): Supplement[]
local function write_book(name, edition, supplements)
    ---@type Volume
    local volume = { name = name, holds = {}, is_book = true, neighbors = {} }
    ---@type table<Lesson, Supplement[]>
    local added = {}
    for _, lesson in ipairs(course.lessons) do
        added[lesson], volume.holds[lesson.path] = supplements(lesson), true
        volume.holds[lesson.answers or lesson.path] = true
        for _, supplement in ipairs(added[lesson]) do
            volume.holds[supplement.source.path] = true
        end
    end
    local blocks = pandoc.Blocks {}
    ---@param lessons Lesson[]
    local function add_chapters(lessons)
        for _, lesson in ipairs(lessons) do
            blocks:extend(chapter(volume, lesson, added[lesson]))
        end
    end
    add_chapters(course.front)
    for _, unit in ipairs(course.units) do
        blocks:insert(unit_page(unit))
        add_chapters(unit.lessons)
    end
    blocks:insert(tex.block { '\\afterunits' })
    blocks:extend(tex_answers.chapter(volume, course.lessons))
    add_chapters(course.back)
    local emblem = assert(figures.read('', EMBLEM))
    local cover = tex.inlines { tex_source.graphic(emblem) }
    write(volume, blocks, { title = course.title, edition = edition, emblem = cover })
end

local function write_lessons()
    local neighbors = {}
    for _, lesson in ipairs(course.lessons) do
        neighbors[lesson.path] = lesson.id .. '.pdf'
        neighbors[lesson.answers or lesson.path] = lesson.id .. '.pdf'
    end
    for _, lesson in ipairs(course.lessons) do
        ---@type Volume
        local volume = {
            name = lesson.id,
            holds = { [lesson.path] = true, [lesson.answers or lesson.path] = true },
            is_book = false,
            neighbors = neighbors,
        }
        local blocks = chapter(volume, lesson, {})
        blocks:extend(tex_answers.chapter(volume, { lesson }))
        local unit = lesson.unit and lesson.unit.title
        write(volume, blocks, { title = lesson.title, unit = unit })
    end
end

-- The longest come first, so that the cores finish together.
if not course.is_handout then
    write_book('instructor', 'Instructor’s edition', supplements_of)
end
write_book('book', nil, function() return {} end)
write_lessons()
files.write('build/book/documents.txt', table.concat(names, '\n') .. '\n')
faults.stop_if_any()
return {}
