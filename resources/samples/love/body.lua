--- A body walks, jumps and falls among the level's shapes. ../sdl/body.c does the same.

---@class Body
---@field world sortcore.World
---@field object sortcore.Object
---@field rise integer The upward speed, in quarter pixels for each tick.
---@field grounded boolean
local Body = {}
Body.__index = Body

---@param world sortcore.World
---@param object sortcore.Object
---@return Body
function Body.new(world, object)
    return setmetatable({ world = world, object = object, rise = 0, grounded = false }, Body)
end

---@return sortcore.State
function Body:state()
    return self.world:state(self.object)
end

--- Moves the body over the ground for one tick, and lets it fall.
---@param x integer
---@param z integer
function Body:move(x, z)
    local motion = self.world:moveBody(self.object, x, (math.modf(self.rise / 4)), z)
    self.grounded = motion.onFloor
    self.rise = (motion.onFloor or motion.hitCeiling) and 0 or self.rise - 1
end

--- Shows an action in a direction. A prop that has no animation for it only turns.
---@param action string
---@param x integer
---@param z integer
function Body:show(action, x, z)
    if not self.world:face(self.object, action, x, z) and x ~= 0 then
        self.world:flip(self.object, x < 0)
    end
end

return Body
