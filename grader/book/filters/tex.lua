-- Small pieces of LaTeX. The commands that they name are in docs/settings/book.latex.
local tex = {}

---@param text string
---@return string
function tex.escape(text)
    return (
        text:gsub(
            '[\\{}$&#^_%%~]',
            function(sign) return ('\\char%d{}'):format(sign:byte()) end
        )
    )
end

---Joins LaTeX, given as strings, and text, given as lists of inlines.
---@param parts (string|Elements|Element[])[]
---@return Elements
function tex.inlines(parts)
    local inlines = pandoc.Inlines {}
    for _, part in ipairs(parts) do
        inlines:extend(type(part) == 'string' and { pandoc.RawInline('latex', part) } or part)
    end
    return inlines
end

---@param parts (string|Elements|Element[])[]
---@return Element
function tex.block(parts) return pandoc.Plain(tex.inlines(parts)) end

---A name for a place in the course that is safe in LaTeX and in a PDF, whatever the heading.
---@param path string
---@param anchor string?
---@return string
function tex.label(path, anchor)
    return 'at.' .. pandoc.utils.sha1(path .. '#' .. (anchor or '')):sub(1, 12)
end

---@param text string
---@return string[] characters Each that is beyond ASCII, once, in order of appearance.
function tex.unusual_characters(text)
    local seen, characters = {}, {}
    for character in text:gmatch('[\194-\244][\128-\191]+') do
        if not seen[character] then table.insert(characters, character) end
        seen[character] = true
    end
    return characters
end

return tex
