--- The player walks, jumps, stands on objects and carries them. ../sdl/fighter.c does the same.

-- STEP is the highest ledge that the fighter walks up. REACH is how far away it can pick up an
-- object. Both are in pixels.
local STEP, REACH = 10, 10

--- The keys that are down during one tick.
---@alias Input table<"left"|"right"|"up"|"down"|"jump"|"grab", boolean>

--- An object and the space that it takes, whichever way it faces.
---@class Body
---@field object sortcore.Object
---@field halfWidth integer
---@field nearZ integer
---@field farZ integer
---@field height integer

---@class Fighter
---@field world sortcore.World
---@field bounds sortcore.Rect
---@field body Body
---@field load Body? What it carries.
---@field x integer
---@field y integer
---@field z integer
---@field rise integer The upward speed, in quarter pixels for each tick.
---@field facesLeft boolean
---@field grounded boolean?
---@field wasGrabbing boolean?
---@field animations table<string, string>
local Fighter = {}
Fighter.__index = Fighter

---@param object sortcore.Object
---@param state sortcore.State
---@return Body
local function bodyOf(object, state)
    local min, size = state.solid.min, state.solid.size
    local left, nearZ = min.x - state.position.x, min.z - state.position.z
    return {
        object = object,
        halfWidth = math.max(-left, left + size.x),
        nearZ = nearZ,
        farZ = nearZ + math.max(size.z, 1),
        height = math.max(size.y, 1),
    }
end

--- Returns the height that a body there must stand at to be clear of everything below its head.
---@param body Body
---@param x integer
---@param y integer
---@param z integer
---@return integer
function Fighter:floorUnder(body, x, y, z)
    local highest = 0
    for dz = body.nearZ, body.farZ - 1 do
        for dx = -body.halfWidth, body.halfWidth - 1 do
            local height = self.world:ground(x + dx, y + body.height - 1, z + dz, body.object)
            highest = math.max(highest, height)
        end
    end
    return highest
end

---@param dx integer
---@param dz integer
function Fighter:step(dx, dz)
    local x, z, area = self.x + dx, self.z + dz, self.bounds
    local leaves = (dx < 0 and x < area.x) or (dx > 0 and x > area.x + area.width)
        or (dz > 0 and -z < area.y) or (dz < 0 and -z > area.y + area.height)
    if not leaves and self:floorUnder(self.body, x, self.y, z) <= self.y + STEP then
        self.x, self.z = x, z
    end
end

---@param jump boolean
function Fighter:jumpOrFall(jump)
    if jump and self.grounded then
        -- The jump is a little higher than the fighter is tall.
        self.rise = math.ceil(math.sqrt(10 * self.body.height))
    end
    local floor = self:floorUnder(self.body, self.x, self.y, self.z)
    local y = math.max(self.y + math.modf(self.rise / 4), floor)
    local bumpsHead = self.rise > 0 and self:floorUnder(self.body, self.x, y, self.z) > y
    self.y = bumpsHead and self.y or y
    self.grounded = self.y == floor
    self.rise = (self.grounded or bumpsHead) and 0 or self.rise - 1
end

---@param other Body
---@param at sortcore.Vec3
---@return boolean
function Fighter:canReach(other, at)
    return math.abs(at.x - self.x) <= self.body.halfWidth + other.halfWidth + REACH
        and math.abs(at.y - self.y) <= REACH and math.abs(at.z - self.z) <= REACH
end

function Fighter:pickUp()
    local world = self.world
    for _, object in ipairs(world:objects()) do
        local state = world:state(object)
        local other = bodyOf(object, state)
        if state.properties.portable and self:canReach(other, state.position)
            and pcall(world.attach, world, object, self.body.object, "grip") then
            world:flip(object, state.flipX ~= self.facesLeft)
            self.load = other
            return
        end
    end
end

function Fighter:putDown()
    local load = assert(self.load)
    local x = self.x + (self.body.halfWidth + load.halfWidth) * (self.facesLeft and -1 or 1)
    local y = self:floorUnder(load, x, self.y, self.z)
    if y <= self.y + self.body.height and self:floorUnder(load, x, y, self.z) == y then
        self.world:detach(load.object)
        self.world:move(load.object, x, y, self.z)
        self.load = nil
    end
end

---@param stage Stage
---@param id string
---@return Fighter
function Fighter.new(stage, id)
    local world = stage.world
    local object = assert(world:find(id), ("there is no object %q"):format(id))
    world:detach(object)
    local state = world:state(object)
    -- For a pose that the prop lacks, the object keeps the animation that the level gives it.
    local animations = {}
    for _, pose in ipairs({ "idle", "walk", "jump", "carry", "carry-walk" }) do
        animations[pose] = pcall(world.animate, world, object, pose) and pose or state.animation
    end
    return setmetatable({
        world = world,
        bounds = stage.level.bounds,
        body = bodyOf(object, state),
        x = state.position.x,
        y = state.position.y,
        z = state.position.z,
        rise = 0,
        facesLeft = state.flipX,
        animations = animations,
    }, Fighter)
end

---@param input Input
function Fighter:tick(input)
    local dx = (input.right and 1 or 0) - (input.left and 1 or 0)
    local dz = (input.up and 1 or 0) - (input.down and 1 or 0)
    for _ = 1, 2 * math.abs(dx) do
        self:step(dx, 0)
        self.facesLeft = dx < 0
    end
    if dz ~= 0 then
        self:step(0, dz)
    end
    self:jumpOrFall(input.jump)
    self.world:move(self.body.object, self.x, self.y, self.z)
    self.world:flip(self.body.object, self.facesLeft)

    if input.grab and not self.wasGrabbing then
        (self.load and self.putDown or self.pickUp)(self)
    end
    self.wasGrabbing = input.grab

    local walks = self.grounded and (dx ~= 0 or dz ~= 0)
    local freePose = self.grounded and (walks and "walk" or "idle") or "jump"
    local pose = self.load and (walks and "carry-walk" or "carry") or freePose
    self.world:animate(self.body.object, self.animations[pose])
end

return Fighter
