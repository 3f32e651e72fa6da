--- Enemies crowd the player, fall and get up, and sparks fly. ../sdl/brawl.c does the same.
local Body = require("body")

-- An enemy comes for a player within SIGHT, and stops about DISTANCE away. Both are in pixels.
local SIGHT, DISTANCE = 100, 16
local SPARK_SPEEDS = { { 2, 0, 0 }, { 1, 1, 1 }, { 0, 2, 0 }, { -1, 1, 0 }, { -2, 0, -1 },
    { 1, 2, -1 } }

--- An enemy is an object that has the property "enemy".
---@class Enemy
---@field body Body
---@field plight "chasing"|"down"|"held"|"thrown"
---@field flight integer Its speed along x while it is thrown.

---@class Brawl
---@field world sortcore.World
---@field enemies Enemy[]
---@field byObject table<sortcore.Object, Enemy>
---@field sparks table<sortcore.Object, integer[]> The speed of each.
local Brawl = {}
Brawl.__index = Brawl

---@param world sortcore.World
---@param player sortcore.Object
---@return Brawl
function Brawl.new(world, player)
    local brawl = setmetatable({ world = world, enemies = {}, byObject = {}, sparks = {} }, Brawl)
    for _, object in ipairs(world:objects()) do
        if object ~= player and world:state(object).properties.enemy then
            world:detach(object)
            local enemy = { body = Body.new(world, object), plight = "chasing", flight = 0 }
            table.insert(brawl.enemies, enemy)
            brawl.byObject[object] = enemy
        end
    end
    return brawl
end

---@param enemy Enemy
function Brawl:knockDown(enemy)
    local world, state = self.world, enemy.body:state()
    local at = state.position
    local y = at.y + math.floor(state.solid.size.y * 2 / 3)
    for _, speed in ipairs(SPARK_SPEEDS) do
        -- A level without the prop for sparks has none.
        local added, spark = pcall(world.add, world, "street/spark", state.layer, at.x, y, at.z)
        if added then
            self.sparks[spark] = speed
        end
    end
    enemy.plight = "down"
    enemy.body:show("down", 0, 0)
end

---@param distance integer
---@return integer
local function stepOver(distance)
    return math.min(math.max(distance, -1), 1)
end

--- Each enemy makes for a spot of its own, but they walk through each other to get there.
---@param body Body
---@param rank integer
---@param player sortcore.Vec3
local function chase(body, rank, player)
    local at = body:state().position
    local side = at.x < player.x and -1 or 1
    local sees = math.abs(at.x - player.x) + math.abs(at.z - player.z) <= SIGHT
    local x = sees and stepOver(player.x + side * (DISTANCE + rank * 7) - at.x) or 0
    local z = sees and stepOver(player.z + rank * 2 - at.z) or 0
    body:move(x, z)
    body:show((x ~= 0 or z ~= 0) and "walk" or "idle", sees and -side or 0, 0)
end

--- An enemy gets up, and a spark goes out, when its animation ends.
function Brawl:followEndings()
    for _, object in ipairs(self.world:ended()) do
        local enemy = self.byObject[object]
        if enemy and enemy.plight == "down" then
            enemy.plight = "chasing"
        elseif self.sparks[object] then
            self.world:remove(object)
            self.sparks[object] = nil
        end
    end
end

---@param player sortcore.Vec3
function Brawl:tick(player)
    self:followEndings()
    for index, enemy in ipairs(self.enemies) do
        if enemy.plight == "chasing" then
            chase(enemy.body, (index - 1) % 3, player)
        elseif enemy.plight ~= "held" then
            enemy.body:move(enemy.plight == "thrown" and enemy.flight or 0, 0)
        end
        if enemy.plight == "thrown" and enemy.body.grounded then
            self:knockDown(enemy)
        end
    end
    for spark, speed in pairs(self.sparks) do
        local at = self.world:state(spark).position
        self.world:move(spark, at.x + speed[1], at.y + speed[2], at.z + speed[3])
    end
end

return Brawl
