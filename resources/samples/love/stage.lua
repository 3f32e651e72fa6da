--- Shows an exported level. This file and sortcore.lua are all that a game needs to draw one.
local sortcore = require("sortcore")

---@class Stage
---@field world sortcore.World
---@field level sortcore.Level
---@field images love.Image[] One for each page of the level.
---@field quad love.Quad
local Stage = {}
Stage.__index = Stage

--- The sample plays exports from anywhere. A game would use love.filesystem.read.
---@param path string
---@return string
local function read(path)
    local file = assert(io.open(path, "rb"))
    local bytes = assert(file:read("*a"))
    file:close()
    return bytes
end

---@param path string
---@return Stage
function Stage.load(path)
    local world = sortcore.new(os.getenv("SORTCORE_LIBRARY"))
    world:load(read(path))
    local level, images = world:level(), {}
    for i, page in ipairs(level.pages) do
        local bytes = read(path:gsub("[^/\\]*$", "") .. page.file)
        images[i] = love.graphics.newImage(love.filesystem.newFileData(bytes, page.file))
    end
    local quad = love.graphics.newQuad(0, 0, 1, 1, 1, 1)
    return setmetatable({ world = world, level = level, images = images, quad = quad }, Stage)
end

---@param camera sortcore.Rect
function Stage:draw(camera)
    self.world:setCamera(camera.x + camera.width / 2, camera.y + camera.height / 2)
    local sprites, count = self.world:drawList(camera.x, camera.y, camera.width, camera.height)
    for i = 1, count do
        local s = sprites[i]
        local image = self.images[s.page]
        self.quad:setViewport(s.sourceX, s.sourceY, s.width, s.height, image:getDimensions())
        love.graphics.setColor(s.red, s.green, s.blue, s.opacity)
        local x, y = s.x - camera.x + (s.flipX and s.width or 0), s.y - camera.y
        love.graphics.draw(image, self.quad, x, y, 0, s.flipX and -1 or 1, 1)
    end
    love.graphics.setColor(1, 1, 1, 1)
end

return Stage
