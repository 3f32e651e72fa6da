--- The player walks, jumps, hits, carries and throws. ../sdl/fighter.c does the same.
local Body = require("body")

-- REACH is how far the fighter's arms reach, in pixels.
local REACH, TICKS_OF_BLOW, THROW_SPEED, THROW_RISE = 14, 12, 2, 16

--- The keys that are down during one tick.
---@alias Input table<"left"|"right"|"up"|"down"|"jump"|"grab"|"hit", boolean>

---@class Fighter
---@field world sortcore.World
---@field body Body
---@field load Body? What it carries or has put down. That falls once `holds` is false.
---@field holds boolean?
---@field hitting integer The ticks that are left of a blow.
---@field lastInput Input
local Fighter = {}
Fighter.__index = Fighter

---@param world sortcore.World
---@param id string
---@return Fighter
function Fighter.new(world, id)
    local object = assert(world:find(id), ("there is no object %q"):format(id))
    world:detach(object)
    local body = Body.new(world, object)
    return setmetatable({ world = world, body = body, hitting = 0, lastInput = {} }, Fighter)
end

--- Lists what is within reach in front of the fighter.
---@return sortcore.Object[]
function Fighter:inReach()
    local state = self.body:state()
    local min, size = state.solid.min, state.solid.size
    min.x, min.z = min.x - (state.flipX and REACH or 0), min.z - REACH / 2
    size.x, size.z = size.x + REACH, size.z + REACH
    return self.world:overlaps(state.solid)
end

---@param brawl Brawl
function Fighter:pickUp(brawl)
    local world, facesLeft = self.world, self.body:state().flipX
    for _, object in ipairs(self:inReach()) do
        local enemy, state = brawl.byObject[object], world:state(object)
        local wanted = enemy and enemy.plight == "chasing" or state.properties.portable
        local socket = enemy and "grapple" or "grip"
        if wanted and pcall(world.attach, world, object, self.body.object, socket) then
            self.load, self.holds = Body.new(world, object), true
            if enemy then
                enemy.plight = "held"
                self.load:show("grappled", -1, 0)
            else
                world:flip(object, state.flipX ~= facesLeft)
            end
            return
        end
    end
end

---@param brawl Brawl
---@param throws boolean
function Fighter:letGo(brawl, throws)
    local enemy = brawl.byObject[self.load.object]
    self.holds = not self.world:putDown(self.load.object)
    if enemy and not self.holds then
        self.load = nil
        enemy.plight = throws and "thrown" or "chasing"
        enemy.flight = self.body:state().flipX and -THROW_SPEED or THROW_SPEED
        enemy.body.rise = throws and THROW_RISE or 0
        enemy.body:show(throws and "thrown" or "idle", -enemy.flight, 0)
    end
end

---@param brawl Brawl
function Fighter:hit(brawl)
    for _, object in ipairs(self:inReach()) do
        local enemy, state = brawl.byObject[object], self.world:state(object)
        if enemy and enemy.plight == "chasing" then
            brawl:knockDown(enemy)
            return
        end
        if state.properties.door then
            self.world:animate(object, state.animation == "open" and "close" or "open")
            return
        end
    end
end

---@param brawl Brawl
---@param walks boolean
---@return string
function Fighter:action(brawl, walks)
    if self.holds then
        return brawl.byObject[self.load.object] and "grapple" or walks and "carry-walk" or "carry"
    end
    return self.hitting > 0 and "hit" or not self.body.grounded and "jump" or walks and "walk"
        or "idle"
end

---@param brawl Brawl
---@param input Input
function Fighter:tick(brawl, input)
    local x = (input.right and 1 or 0) - (input.left and 1 or 0)
    local z = (input.up and 1 or 0) - (input.down and 1 or 0)
    if input.jump and self.body.grounded then
        -- The jump is a little higher than the fighter is tall.
        self.body.rise = math.ceil(math.sqrt(10 * self.body:state().solid.size.y))
    end
    self.body:move(2 * x, z)
    if self.load and not self.holds then
        self.load:move(0, 0)
    end

    local grabs = input.grab and not self.lastInput.grab
    local hits = input.hit and not self.lastInput.hit
    self.lastInput = input
    self.hitting = hits and TICKS_OF_BLOW or math.max(self.hitting - 1, 0)
    if self.holds and (grabs or hits) then
        self:letGo(brawl, hits)
    elseif hits then
        self:hit(brawl)
    elseif grabs then
        self:pickUp(brawl)
    end
    self.body:show(self:action(brawl, self.body.grounded and (x ~= 0 or z ~= 0)), x, z)
end

return Fighter
