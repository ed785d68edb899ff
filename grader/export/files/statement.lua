-- Makes a lesson an ICPC statement, in LaTeX that needs few packages. It runs in that file's
-- folder, and takes `lesson`, the folder of the Markdown, and `name` from the metadata.
local LEVELS = { 'section', 'section', 'subsection' }

---@param text string
---@return Element
local function latex(text) return pandoc.RawInline('latex', text) end

---@param before string
---@param content Elements
---@return Element
local function command(before, content)
    return pandoc.Plain(pandoc.Inlines { latex(before) } .. content .. { latex('}') })
end

---The judge shows the samples itself, and the format keeps them out of the statement.
---@param blocks Elements
---@return Elements
local function without_examples(blocks)
    local kept, skipped_level = pandoc.Blocks {}, nil
    for _, block in ipairs(blocks) do
        if block.t == 'Header' and block.level <= (skipped_level or block.level) then
            local words = pandoc.utils.stringify(block):lower():gsub('[%s%d]', '')
            local kind = words:gsub('input$', ''):gsub('output$', ''):gsub('s$', '')
            local is_example = block.level > 1 and (kind == 'example' or kind == 'sample')
            skipped_level = is_example and block.level or nil
        end
        if not skipped_level then kept:insert(block) end
    end
    return kept
end

---@param element Element
---@return Element
local function tabular(element)
    local simple = pandoc.utils.to_simple_table(element)
    local columns = ('l'):rep(#simple.aligns)
    local parts = pandoc.Inlines { latex('\\begin{tabular}{' .. columns .. '}\n') }
    for number, row in ipairs { simple.headers, table.unpack(simple.rows) } do
        for i, cell in ipairs(row) do
            parts:extend(pandoc.utils.blocks_to_inlines(cell))
            parts:insert(latex(i < #row and ' & ' or ' \\\\\n'))
        end
        if number == 1 then parts:insert(latex('\\hline\n')) end
    end
    parts:insert(latex('\\end{tabular}'))
    return pandoc.Para(parts)
end

---@param folder string
---@param image Element
---@return Element|Elements
local function picture(folder, image)
    local file = io.open(folder .. '/' .. image.src, 'rb')
    local kind = (image.src:match('%.(%w+)$') or ''):lower()
    if not file then
        io.stderr:write('Warning: the statement goes without ' .. image.src .. '.\n')
        return image.caption
    end
    local bytes = file:read('a')
    file:close()
    if kind == 'svg' then
        bytes, kind = pandoc.pipe('rsvg-convert', { '--format=pdf' }, bytes), 'pdf'
    end
    local name = ('figure-%s.%s'):format(pandoc.utils.sha1(bytes):sub(1, 8), kind)
    local copy = assert(io.open(name, 'wb'))
    assert(copy:write(bytes))
    assert(copy:close())
    return latex('\\includegraphics[width=0.6\\textwidth]{' .. name .. '}')
end

---@param document table
---@return table
local function convert(document)
    local title
    local blocks = without_examples(document.blocks)
        :walk {
            Image = function(image) return picture(document.meta.lesson, image) end,
            Link = function(link)
                return link.target:match('^%a+:') and link or link.content
            end,
            Strikeout = function(words) return words.content end,
            CodeBlock = function(block)
                if block.classes[1] ~= 'math' then return pandoc.CodeBlock(block.text) end
                return pandoc.Para { pandoc.Math('DisplayMath', block.text) }
            end,
            Header = function(heading)
                if heading.level == 1 and not title then
                    title = heading.content
                    return {}
                end
                local level = LEVELS[heading.level] or 'subsubsection'
                return command('\\' .. level .. '*{', heading.content)
            end,
        }
        :walk { Table = tabular }
    blocks:insert(1, command('\\problemname{', title or pandoc.Inlines(document.meta.name)))
    local body = pandoc.write(pandoc.Pandoc(blocks), 'latex')
    return pandoc.Pandoc { pandoc.RawBlock('latex', (body:gsub('\\tightlist\n', ''))) }
end

return { { Pandoc = convert } }
