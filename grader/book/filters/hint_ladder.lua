-- Folds each hint inside the one before it. Even a title can give a hint away, so it is inside.

---@param block Element
---@return boolean
local function is_rung(block) return block.t == 'Header' and block.level == 2 end

---@param blocks Elements
---@return Elements
return function(blocks)
    local folded, rung, rungs = pandoc.Blocks {}, 0, #pandoc.List(blocks):filter(is_rung)
    for _, block in ipairs(blocks) do
        if is_rung(block) then
            rung = rung + 1
            local words = block.content
            if #words > 4 and words[1].text == 'Hint' then -- The summary says "Hint 1".
                block.content = { table.unpack(words, 5) }
            end
            local opening = '<details class="hint"><summary>Hint %d of %d</summary>'
            folded:insert(pandoc.RawBlock('html', opening:format(rung, rungs)))
        end
        folded:insert(block)
    end
    folded:insert(pandoc.RawBlock('html', ('</details>'):rep(rungs)))
    return folded
end
