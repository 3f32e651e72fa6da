--- Plays an export of Upstage. Arrows or WASD walk, Space jumps, E grabs, X hits and throws.
local Brawl = require("brawl")
local Fighter = require("fighter")
local Stage = require("stage")

local WIDTH, HEIGHT, TICK = 400, 240, 1 / 60

---@type Stage, Fighter, Brawl, love.Canvas
local stage, fighter, brawl, canvas
local camera = { x = 0, y = 0, width = WIDTH, height = HEIGHT }
local ticks, lag = 0, 0
--- A tap may be over before the next tick looks at the keyboard.
---@type table<string, boolean>
local tapped = {}

---@param input Input
local function tick(input)
    fighter:tick(brawl, input)
    brawl:tick(fighter.body:state().position)
    -- Two ticks of 17 ms and one of 16 keep time with 60 a second.
    ticks = ticks + 1
    stage.world:advance(ticks % 3 == 0 and 16 or 17)
end

--- Returns the start of a view that is centred on `target` but stays within the level.
---@param target integer
---@param view integer
---@param start integer
---@param length integer
---@return integer
local function follow(target, view, start, length)
    if length < view then
        return start - math.floor((view - length) / 2)
    end
    return math.min(math.max(target - view / 2, start), start + length - view)
end

--- Draws the picture at its true size. The window shows it enlarged.
local function drawCanvas()
    local area, at = stage.level.bounds, fighter.body:state().position
    local y = -(math.modf(at.y / 2) + at.z) - HEIGHT / 6
    camera.x = follow(at.x, WIDTH, area.x, area.width)
    camera.y = follow(y, HEIGHT, area.y, area.height)
    love.graphics.setCanvas(canvas)
    love.graphics.clear(51 / 255, 51 / 255, 68 / 255)
    stage:draw(camera)
    love.graphics.setCanvas()
end

local function printObjects()
    for _, object in ipairs(stage.world:objects()) do
        local s = stage.world:state(object)
        local at, flipped, held = s.position, s.flipX and 1 or 0, s.holder and 1 or 0
        print(s.id, at.x, at.y, at.z, flipped, held, s.animation, s.time, s.prop)
    end
end

--- Each line of a script has a number of ticks and the keys to hold: L, R, U, D, J, G, H, or -
--- for none. After each line, the picture is saved and the camera and the objects are printed.
---@param script string
---@param folder string
local function replay(script, folder)
    local letters = { left = "L", right = "R", up = "U", down = "D", jump = "J", grab = "G",
        hit = "H" }
    local number = 0
    for line in io.lines(script) do
        local count, keys = line:match("^%s*(%d+)%s+(%S+)")
        if count then
            local input = {}
            for name, letter in pairs(letters) do
                input[name] = keys:find(letter) ~= nil
            end
            for _ = 1, tonumber(count) do
                tick(input)
            end
            drawCanvas()
            local file = assert(io.open(("%s/%d.png"):format(folder, number), "wb"))
            assert(file:write(canvas:newImageData():encode("png"):getString()))
            assert(file:close())
            number = number + 1
            print(("%d\t%d"):format(camera.x, camera.y))
            printObjects()
        end
    end
end

--- LÖVE's own handler waits in its window, where nobody may be looking.
---@param message string
function love.errorhandler(message)
    io.stderr:write(tostring(message), "\n")
    os.exit(2)
end

---@param arguments string[]
function love.load(arguments)
    if #arguments ~= 2 and #arguments ~= 4 then
        error("Usage: love FOLDER NAME.game.json PLAYER_ID [SCRIPT PICTURE_FOLDER]", 0)
    end
    love.graphics.setDefaultFilter("nearest")
    canvas = love.graphics.newCanvas(WIDTH, HEIGHT, { dpiscale = 1 })
    stage = Stage.load(arguments[1])
    fighter = Fighter.new(stage.world, arguments[2])
    brawl = Brawl.new(stage.world, fighter.body.object)
    if #arguments == 4 then
        replay(arguments[3], arguments[4])
        love.event.quit()
    end
end

---@param scancode string
function love.keypressed(_, scancode)
    tapped[scancode] = true
    if scancode == "escape" then
        love.event.quit()
    end
end

---@param seconds number
function love.update(seconds)
    local down = love.keyboard.isScancodeDown
    -- After a stall, the game slows down and does not leap ahead.
    lag = math.min(lag + seconds, 6 * TICK)
    while lag >= TICK do
        tick({
            left = down("left", "a"),
            right = down("right", "d"),
            up = down("up", "w"),
            down = down("down", "s"),
            jump = down("space") or tapped.space,
            grab = down("e") or tapped.e,
            hit = down("x") or tapped.x,
        })
        lag, tapped = lag - TICK, {}
    end
end

function love.draw()
    drawCanvas()
    local width, height = love.graphics.getDimensions()
    local scale = math.max(1, math.floor(math.min(width / WIDTH, height / HEIGHT)))
    local x, y = math.floor((width - scale * WIDTH) / 2), math.floor((height - scale * HEIGHT) / 2)
    love.graphics.draw(canvas, x, y, 0, scale)
end
