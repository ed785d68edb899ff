---@meta
-- What the filters use of pandoc's interface, for lua-language-server. Nothing runs this file.

---@class Element A block, an inline or a whole document of pandoc's syntax tree.
---@field t string Its kind, such as "Para".
---@field walk fun(self: Element, filter: table): Element
---@field [string] any The fields of its kind.

---@class Elements A list of blocks or of inlines.
---@field [integer] Element
---@field insert fun(self: Elements, element: Element)
---@field extend fun(self: Elements, elements: Elements|Element[])
---@field walk fun(self: Elements, filter: table): Elements

---@type table<string, any>
pandoc = {}

---@type {input_files: string[]}
PANDOC_STATE = nil

---@type {must_be_at_least: fun(self: any, version: string, message: string)}
PANDOC_VERSION = nil
