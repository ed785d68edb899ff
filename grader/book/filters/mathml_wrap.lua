-- Lets a long formula run on to the next line. Browsers break no line within <math>, so it is
-- cut into several of those, after the signs at which TeX would break it.

-- In signs. The first fits a phone's line; a part of a formula is shorter, to fill lines well.
local LONGEST_WHOLE, LONGEST_PART = 16, 14
local RELATIONS = ' = &lt; &gt; ≤ ≥ ≠ ≈ ≡ ∈ ⊆ → ⇒ ⟹ ⇔ ⟺ ↔ '
local OPERATORS = ' + − × ⋅ ∪ ∩ ∧ ∨ , ; : ∣ '

---@param mathml string
---@return integer
local function signs_in(mathml)
    return utf8.len((mathml:gsub('<.->', ''):gsub('&%a+;', '&'))) or 0
end

---@param mathml string Elements side by side.
---@return string[] elements
local function elements_of(mathml)
    local elements, depth, start = {}, 0, 1
    for tag, after in mathml:gmatch('(<.->)()') do
        depth = depth + (tag:match('^</') and -1 or tag:match('/>$') and 0 or 1)
        if depth == 0 then
            table.insert(elements, mathml:sub(start, after - 1))
            start = after
        end
    end
    return elements
end

---Opens up long texts, and long groups unless their brackets stretch to fit them.
---@param mathml string
---@param into string[]
---@return string[] into
local function flatten(mathml, into)
    for _, element in ipairs(elements_of(mathml)) do
        local is_long = signs_in(element) > LONGEST_PART
        local group = element:match('^<mrow>(.*)</mrow>$')
        local opening, text = element:match('^(<mtext.->)(.*)</mtext>$')
        if is_long and group and not group:match('^<mo stretchy="true"') then
            flatten(group, into)
        elseif is_long and text then
            for word in text:gsub('\194\160', ' '):gmatch(' *[^ ]+ *') do
                table.insert(into, opening .. word:gsub(' ', '\194\160') .. '</mtext>')
            end
        else
            table.insert(into, element)
        end
    end
    return into
end

---@param elements string[]
---@param ends_part fun(element: string): boolean
---@return string[][] parts
local function cut(elements, ends_part)
    local parts = { {} }
    for i, element in ipairs(elements) do
        table.insert(parts[#parts], element)
        local is_before_space = (elements[i + 1] or '<mspace'):match('^<mspace')
        -- A sign at the start of a part is not between two terms.
        local is_prefix = #parts[#parts] == 1 and element:match('^<mo')
        if ends_part(element) and not is_before_space and not is_prefix then
            table.insert(parts, {})
        end
    end
    return parts
end

---@param signs string
---@return fun(element: string): boolean
local function is_among(signs)
    return function(element)
        local sign = element:match('^<mo>(.*)</mo>$')
        if sign then return signs:find(' ' .. sign .. ' ', 1, true) ~= nil end
        return element:match('^<mspace width="[1-9]') ~= nil
            or element:match('\194\160</mtext>$') ~= nil
    end
end

---@param content string
---@return string[] parts Cut at the relations, and at operators too where that is not enough.
local function parts_of(content)
    local parts = {}
    for _, side in ipairs(cut(flatten(content, {}), is_among(RELATIONS))) do
        local is_long = signs_in(table.concat(side)) > LONGEST_PART
        for _, part in ipairs(is_long and cut(side, is_among(OPERATORS)) or { side }) do
            table.insert(parts, table.concat(part))
        end
    end
    return parts
end

---@param formula string One <math>, as pandoc writes it.
---@return string html
return function(formula)
    local content = formula:match('<semantics>(.*)<annotation') or ''
    local is_displayed = formula:match('^<math display="block"') ~= nil
    if signs_in(content) <= LONGEST_WHOLE and not is_displayed then return formula end
    local opening = is_displayed and '<math displaystyle="true">' or '<math>'
    local html = opening .. table.concat(parts_of(content), '</math>' .. opening) .. '</math>'
    -- What cannot be cut, such as a matrix, scrolls.
    return is_displayed and '<span class="scroller formula">' .. html .. '</span>' or html
end
