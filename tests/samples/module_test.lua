-- Usage: luajit module_test.lua MODULE_FOLDER EXPORT
package.path = arg[1] .. "/?.lua"
local sortcore = require("sortcore")
local library = os.getenv("SORTCORE_LIBRARY")
local json = assert(io.open(arg[2], "rb")):read("*a")

local function same(actual, expected)
    if actual ~= expected then
        error(("%s is not %s"):format(tostring(actual), tostring(expected)), 2)
    end
end

local function fails(pattern, call)
    local ok, message = pcall(call)
    assert(not ok and message:find("module_test.lua:%d+: sortcore: .*" .. pattern), message)
end

local function loaded()
    local world = sortcore.new(library)
    world:load(json)
    return world
end

local function drawn(world)
    local sprites, count = world:drawList(-100, -100, 200, 200)
    local names = {}
    for i = 1, count do
        names[i] = world:state(sprites[i].object).prop .. sprites[i].part
    end
    return table.concat(names, " ")
end

local world = loaded()
local hero, box = world:find("h"), world:find("box")
same(world:find("nobody"), nil)
same(world:objects()[2], box)
same(world:state(box).properties.heavy, true)
same(world:state(box).properties.name, "é")
same(world:level().markers[1].points[1], 1.5)
same(world:level().layers[1].sort, "graph")
same(select(2, world:ground(40, 0, 0)), box)
same(world:ground(40, 0, 0, box), 0)

world:move(box, -0.5, 0, -9.5)
same(world:state(box).position.z, -10)
same(drawn(world), "yard/hero1 yard/hero2 yard/crate1")
world:pin(box, hero)
same(drawn(world), "yard/crate1 yard/hero1 yard/hero2")
world:unpin(box, hero)
world:attach(box, hero, "grip")
same(drawn(world), "yard/hero1 yard/crate1 yard/hero2")
same(world:state(box).holder, hero)
same(world:socket(hero, "grip"), world:state(box).position.x)
world:animate(hero, "lift")
world:setTime(hero, 7)
for _ = 1, 4 do
    world:advance(16.75)
end
same(world:state(hero).time, 74)

world:showLayer(1, false)
local solid = { min = { x = 0, y = 0, z = 0 }, size = { x = 2, y = 0, z = 1 } }
local art = { x = 0, y = -2, width = 1, height = 2 }
world:define("post", "", {
    { solid = solid, art = art, heights = { 3, 9 }, alpha = "\0\1", page = 4 },
    { solid = solid, art = art, follows = 1 },
}, { { name = "top", at = { x = 1, y = 9, z = 0 } } })
local post = world:add("post", world:addLayer("point"), 0, 0, 0)
same(drawn(world), "post1 post2")
same(world:drawList(-9, -9, 18, 18)[1].page, 4)
same(world:ground(1, 0, 0), 9)
same(select(2, world:socket(post, "top")), 9)

world:remove(post)
fails("was removed", function() world:flip(post, true) end)
fails("another world", function() loaded():detach(box) end)
fails("no animation", function() world:animate(hero, "fly") end)
fails("within", function() world:move(hero, 1e12, 0, 0) end)
fails("within", function() world:move(hero, 2 ^ 32, 0, 0) end)
fails("within", function() world:move(hero, 0 / 0, 0, 0) end)
fails("cut short", function() world:load("{") end)
for key, few in pairs({ heights = {}, alpha = "" }) do
    fails(key, function() world:define("a", "", { { solid = solid, art = art, [key] = few } }) end)
end

-- Once it is compiled, a frame makes less garbage than one table would be.
world:showLayer(1, true)
local function frames()
    for i = 1, 20000 do
        world:move(hero, i % 50, world:ground(i % 50, 30, 0, hero), 0)
        world:advance(16)
        world:drawList(-100, -100, 200, 200)
    end
end
frames()
collectgarbage("stop")
local before = collectgarbage("count")
frames()
assert((collectgarbage("count") - before) * 1024 / 20000 < 64, "frames make garbage")
collectgarbage("restart")

-- The calls for fighters, and for several levels.
local arena = loaded()
local pillar = { solid = { min = { x = -5, y = 0, z = -5 }, size = { x = 10, y = 40, z = 10 } },
    art = { x = -5, y = -45, width = 10, height = 50 } }
arena:define("fighter", "walk-left", { pillar }, nil, { role = "character" })
arena:define("post", "", { pillar }, nil, {})
local fighter, obstacle = arena:add("fighter", 1, 0, 0, 200), arena:add("post", 1, 30, 0, 200)
arena:setWalk(2, { x = -100, y = -300, width = 200, height = 200 })
same(arena:moveBody(fighter, 50, 0, 0).position.x, 20)
local probe = { min = { x = 26, y = 0, z = 200 }, size = { x = 1, y = 1, z = 1 } }
same(arena:overlaps(probe)[1], obstacle)
same(arena:face(fighter, "walk", 1, 0), true)
same(arena:face(fighter, "swim", 1, 0), false)
arena:teleport(fighter, 28, 0, 201)
local sides = arena:sides()
same(sides[1].inFront, false)
sides[1].inFront = true
arena:setSides(sides)
same(arena:drawList(0, -300, 100, 150)[2].object, fighter)
arena:scale(fighter, 200)
same(arena:drawList(0, -300, 100, 150)[2].drawnWidth, 20)
same(arena:traits(fighter).role, "character")
same(#arena:ended(), 0)
same(#arena:updateIndices({ x = 0, y = -300, width = 100, height = 150 }, 100), 2)
fails("not held", function() arena:putDown(fighter) end)
fails("still uses", function() arena:freeProp("post") end)
fails("no grid", function() arena:tile(1, 1, 0, 0) end)
local second = arena:loadAt(json, 1000, 0, 0)
same(arena:state(arena:find("box", second)).position.x, 1040)
arena:unload(second)

-- What a world returned outlives it, and using a destroyed world is an error.
local level, sprites = loaded():level(), loaded():drawList(-100, -100, 200, 200)
collectgarbage()
collectgarbage()
assert(level.pages[1].file:find("%.png$") and sprites[1].width > 0)
world:destroy()
world:destroy()
fails("null", function() world:advance(1) end)

-- Tools that reload code do this, and the world is still there when the program ends.
package.loaded.sortcore = nil
local survivor = require("sortcore").new(library)
collectgarbage()
same(#survivor:objects(), 0)
print("passed")
