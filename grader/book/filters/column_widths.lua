-- GitHub Markdown gives a table no widths, so those that make it shortest are searched for.
-- All lengths are in average letters.
local PAGE_LETTERS = 92
local GAP_LETTERS = 2.5
local CODE_LETTER = 1.15

---@alias Words number[] The length of each word of a cell.

---@param cell Elements
---@return Words
local function measure(cell)
    local text = pandoc.utils.stringify(pandoc.Blocks(cell):walk {
        Math = function(formula)
            return pandoc.Str((formula.text:gsub('\\%a+', 'xx'):gsub('[{}^_ ]', '')))
        end,
        Code = function(code)
            local excess = math.ceil(#code.text * (CODE_LETTER - 1))
            return pandoc.Str(code.text .. ('x'):rep(excess))
        end,
    })
    local words = {}
    for word in text:gmatch('[^ ]+') do
        table.insert(words, utf8.len(word) or 0)
    end
    return words
end

---@param words Words
---@param width number
---@return integer
local function count_lines(words, width)
    local lines, used = 1, -1.0
    for _, word in ipairs(words) do
        if used >= 0 and used + 1 + word > width then
            lines, used = lines + 1, -1
        end
        used = used + 1 + word
    end
    return lines
end

---@param rows Words[][]
---@param widths number[]
---@return number lines The table's, and a fraction that favors fewer wrapped cells.
local function height(rows, widths)
    local lines, in_cells = 0, 0
    for _, row in ipairs(rows) do
        local tallest = 1
        for column, words in ipairs(row) do
            local count = count_lines(words, widths[column])
            tallest, in_cells = math.max(tallest, count), in_cells + count
        end
        lines = lines + tallest
    end
    return lines + in_cells / (in_cells + 1)
end

---Gives each column its longest word, and shares out the rest by need.
---@param rows Words[][]
---@param columns integer
---@param room number
---@return number[] widths
---@return number[] least What each must keep.
local function share_out(rows, columns, room)
    local least, need, all_least, all_need = {}, {}, 0, 0
    for column = 1, columns do
        local longest, widest = 1.0, 1.0
        for _, row in ipairs(rows) do
            local whole = 0.0
            for _, word in ipairs(row[column] or {}) do
                longest, whole = math.max(longest, word), whole + word + 1
            end
            widest = math.max(widest, whole)
        end
        -- A word may be of wide letters, and one too long for this is code that can break.
        least[column] = math.min(longest * 1.1 + 1.5, PAGE_LETTERS / 3)
        need[column] = math.max(widest - least[column], 0.01)
        all_least, all_need = all_least + least[column], all_need + need[column]
    end
    local widths = {}
    for column = 1, columns do
        least[column] = least[column] * math.min(1, room / all_least)
        widths[column] = least[column] + math.max(0, room - all_least) * need[column] / all_need
    end
    return widths, least
end

---Moves room from one column to another, if any such move makes the table shorter.
---@param rows Words[][]
---@param widths number[]
---@param least number[]
---@return number[]? widths
local function improve(rows, widths, least)
    local best, lowest = nil, height(rows, widths)
    for from = 1, #widths do
        for to = 1, #widths do
            for letters = 1, math.floor(widths[from] - least[from]) do
                local tried = { table.unpack(widths) }
                tried[from] = tried[from] - letters
                tried[to] = tried[to] + letters
                local lines = height(rows, tried)
                if lines < lowest then
                    best, lowest = tried, lines
                end
            end
        end
    end
    return best
end

---@param cells Elements[][] By row.
---@param columns integer
---@return number[] shares Of the room for all columns.
---@return integer lines About how many the table then takes.
return function(cells, columns)
    local rows = pandoc.List(cells):map(function(row) return pandoc.List(row):map(measure) end)
    local room = PAGE_LETTERS - GAP_LETTERS * (columns - 1)
    local widths, least = share_out(rows, columns, room)
    for better in function() return improve(rows, widths, least) end do
        widths = better
    end
    local shares = pandoc.List(widths):map(function(width) return width / room end)
    return shares, math.floor(height(rows, widths))
end
