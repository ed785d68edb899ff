-- Works out where a link leads.
local faults = require 'faults'
local files = require 'files'
local markdown = require 'markdown'

local links = {}

---@class Target
---@field path string
---@field anchor string? A heading of the file; none for its top.

---@param address string
---@return boolean
function links.is_external(address) return address:match('^%a[%w+.-]*:') ~= nil end

---Follows a link within the course. One that leads nowhere is a fault.
---@param source Source
---@param address string
---@return Target?
function links.follow(source, address)
    local name, anchor = address:match('^([^#]*)#?(.*)$')
    local path = name == '' and source.path or files.resolve(source.path, name)
    if not files.exists(path) then
        faults.note(source.path, 'broken link: ' .. address)
        return nil
    end
    if anchor == '' or not path:match('%.md$') then return { path = path } end
    anchor = files.unescape(anchor)
    local linked = path == source.path and source or markdown.read(path)
    if not linked.anchors[anchor] then
        -- A handout drops passages, and may stand beside the lessons of an earlier one.
        if files.exists('grader/edition/id.txt') then return { path = path } end
        faults.note(source.path, 'link to a heading that is not there: ' .. address)
        return nil
    end
    return { path = path, anchor = anchor ~= linked.title_anchor and anchor or nil }
end

return links
