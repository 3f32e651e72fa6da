--- sortcore for LuaJIT: the draw order of the Upstage editor, for a game. It does not need LÖVE.
---
--- sortcore.h explains each call. Here a handle is a plain number, pages and layers count from 1,
--- positions are rounded down, and a failure is a Lua error. All that is returned is a copy in Lua,
--- so nothing dangles when a world is loaded again or collected.
local ffi = require("ffi")

-- This is sortcore.h without its comments. A reloaded module must not declare it twice.
if not pcall(ffi.typeof, "sortcore_sprite") then
    ffi.cdef([[
typedef enum sortcore_result { SORTCORE_OK = 0, SORTCORE_BAD_ARGUMENT = 1, SORTCORE_BAD_HANDLE = 2,
    SORTCORE_BAD_EXPORT = 3, SORTCORE_NOT_FOUND = 4, SORTCORE_OUT_OF_MEMORY = 5 } sortcore_result;
typedef struct sortcore_world sortcore_world;
typedef uint64_t sortcore_object;
typedef struct sortcore_vec2 { int32_t x, y; } sortcore_vec2;
typedef struct sortcore_vec3 { int32_t x, y, z; } sortcore_vec3;
typedef struct sortcore_rect { int32_t x, y, width, height; } sortcore_rect;
typedef struct sortcore_box { sortcore_vec3 min, size; } sortcore_box;
sortcore_world* sortcore_create(void);
void sortcore_destroy(sortcore_world* world);
const char* sortcore_error(const sortcore_world* world);
enum { SORTCORE_PROPERTY_BOOL = 0, SORTCORE_PROPERTY_INT = 1, SORTCORE_PROPERTY_FLOAT = 2,
    SORTCORE_PROPERTY_STRING = 3, SORTCORE_PROPERTY_COLOR = 4, SORTCORE_PROPERTY_OBJECT = 5,
    SORTCORE_PROPERTY_JSON = 6 };
typedef struct sortcore_property { const char* name; const char* text; int64_t integer; double
    number; int32_t type; } sortcore_property;
typedef struct sortcore_properties { const sortcore_property* items; size_t count; }
    sortcore_properties;
const sortcore_property* sortcore_find_property(const sortcore_properties* properties, const char*
    name);
typedef struct sortcore_page { const char* file; int32_t width, height; } sortcore_page;
enum { SORTCORE_SORT_GRAPH = 0, SORTCORE_SORT_POINT = 1, SORTCORE_SORT_FIXED = 2 };
typedef struct sortcore_layer { const char* name; sortcore_properties properties; int32_t sort;
    float opacity; bool visible; } sortcore_layer;
typedef struct sortcore_marker { const char* id; const char* shape; const double* points; size_t
    point_count; sortcore_properties properties; int32_t layer; } sortcore_marker;
typedef struct sortcore_level { sortcore_rect bounds; const sortcore_page* pages; size_t page_count;
    const sortcore_layer* layers; size_t layer_count; const sortcore_marker* markers; size_t
    marker_count; sortcore_properties properties; } sortcore_level;
sortcore_result sortcore_load(sortcore_world* world, const void* json, size_t size);
sortcore_result sortcore_get_level(sortcore_world* world, sortcore_level* level);
sortcore_result sortcore_add_layer(sortcore_world* world, int32_t sort, int32_t* layer);
sortcore_result sortcore_show_layer(sortcore_world* world, int32_t layer, bool visible, float
    opacity);
typedef struct sortcore_state { const char* id; const char* prop; const char* animation;
    sortcore_properties properties; sortcore_object holder; int64_t time; int64_t duration;
    sortcore_vec3 position; sortcore_box solid; int32_t layer; bool flip_x; } sortcore_state;
sortcore_result sortcore_find(sortcore_world* world, const char* id, sortcore_object* object);
sortcore_result sortcore_get_objects(sortcore_world* world, const sortcore_object** objects, size_t*
    count);
sortcore_result sortcore_get_state(sortcore_world* world, sortcore_object object, sortcore_state*
    state);
sortcore_result sortcore_add(sortcore_world* world, const char* prop, int32_t layer, int32_t x,
    int32_t y, int32_t z, sortcore_object* object);
sortcore_result sortcore_remove(sortcore_world* world, sortcore_object object);
sortcore_result sortcore_move(sortcore_world* world, sortcore_object object, int32_t x, int32_t y,
    int32_t z);
sortcore_result sortcore_flip(sortcore_world* world, sortcore_object object, bool flipped);
sortcore_result sortcore_animate(sortcore_world* world, sortcore_object object, const char*
    animation);
sortcore_result sortcore_set_time(sortcore_world* world, sortcore_object object, int64_t time);
sortcore_result sortcore_advance(sortcore_world* world, int32_t milliseconds);
sortcore_result sortcore_pin(sortcore_world* world, sortcore_object behind, sortcore_object front);
sortcore_result sortcore_unpin(sortcore_world* world, sortcore_object behind, sortcore_object
    front);
sortcore_result sortcore_attach(sortcore_world* world, sortcore_object held, sortcore_object holder,
    const char* socket);
sortcore_result sortcore_detach(sortcore_world* world, sortcore_object held);
sortcore_result sortcore_get_socket(sortcore_world* world, sortcore_object object, const char*
    socket, sortcore_vec3* position);
typedef struct sortcore_sprite { sortcore_object object; sortcore_rect source; sortcore_vec2 at;
    int32_t page; int32_t part; int32_t layer; float opacity; uint8_t tint[3]; bool flip_x; }
    sortcore_sprite;
sortcore_result sortcore_draw_list(sortcore_world* world, const sortcore_rect* viewport, const
    sortcore_sprite** sprites, size_t* count);
typedef struct sortcore_ground { sortcore_object object; int32_t height; } sortcore_ground;
sortcore_result sortcore_get_ground(sortcore_world* world, int32_t x, int32_t y, int32_t z,
    sortcore_object ignored, sortcore_ground* ground);
typedef struct sortcore_part { sortcore_box solid; const uint16_t* heights; sortcore_rect art; const
    uint8_t* alpha; int32_t page; sortcore_vec2 source; sortcore_vec3 reference; const struct
    sortcore_part* follows; } sortcore_part;
typedef struct sortcore_socket { const char* name; sortcore_vec3 at; int32_t part; }
    sortcore_socket;
sortcore_result sortcore_define(sortcore_world* world, const char* prop, const char* animation,
    const sortcore_part* parts, size_t part_count, const sortcore_socket* sockets, size_t
    socket_count);
enum { SORTCORE_ROLE_SCENERY = 0, SORTCORE_ROLE_CHARACTER = 1, SORTCORE_ROLE_EFFECT = 2,
    SORTCORE_ROLE_SHADOW = 3 };
typedef struct sortcore_definition { const sortcore_part* parts; size_t part_count; const
    sortcore_socket* sockets; size_t socket_count; int32_t role; bool not_solid; }
    sortcore_definition;
sortcore_result sortcore_redefine(sortcore_world* world, const char* prop, const char* animation,
    const sortcore_definition* definition);
sortcore_result sortcore_free_prop(sortcore_world* world, const char* prop);
typedef struct sortcore_traits { int32_t role; int32_t scale; int32_t level; bool solid; bool
    plays_once; bool ended; } sortcore_traits;
sortcore_result sortcore_get_traits(sortcore_world* world, sortcore_object object, sortcore_traits*
    traits);
sortcore_result sortcore_face(sortcore_world* world, sortcore_object object, const char* action,
    int32_t x, int32_t z);
sortcore_result sortcore_get_ended(sortcore_world* world, const sortcore_object** objects, size_t*
    count);
sortcore_result sortcore_scale(sortcore_world* world, sortcore_object object, int32_t percent);
sortcore_result sortcore_get_draw_sizes(sortcore_world* world, const sortcore_vec2** sizes, size_t*
    count);
typedef struct sortcore_side { sortcore_object character, scenery; int32_t character_part,
    scenery_part; bool in_front; } sortcore_side;
sortcore_result sortcore_get_sides(sortcore_world* world, const sortcore_side** sides, size_t*
    count);
sortcore_result sortcore_set_sides(sortcore_world* world, const sortcore_side* sides, size_t count);
sortcore_result sortcore_teleport(sortcore_world* world, sortcore_object object, int32_t x, int32_t
    y, int32_t z);
typedef struct sortcore_motion { sortcore_vec3 position; int32_t floor; bool on_floor; bool blocked;
    bool hit_ceiling; } sortcore_motion;
sortcore_result sortcore_move_body(sortcore_world* world, sortcore_object object, int32_t x, int32_t
    y, int32_t z, sortcore_motion* motion);
sortcore_result sortcore_set_walk(sortcore_world* world, int32_t step, const sortcore_rect* area);
sortcore_result sortcore_put_down(sortcore_world* world, sortcore_object held, bool* done);
sortcore_result sortcore_find_overlaps(sortcore_world* world, const sortcore_box* box, const
    sortcore_object** objects, size_t* count);
sortcore_result sortcore_load_at(sortcore_world* world, const void* json, size_t size, int32_t x,
    int32_t y, int32_t z, int32_t* level);
sortcore_result sortcore_unload(sortcore_world* world, int32_t level);
sortcore_result sortcore_find_in(sortcore_world* world, int32_t level, const char* id,
    sortcore_object* object);
sortcore_result sortcore_get_cell(sortcore_world* world, int32_t level, int32_t layer, int32_t x,
    int32_t z, sortcore_vec2* cell);
sortcore_result sortcore_get_tile(sortcore_world* world, int32_t level, int32_t layer, int32_t
    column, int32_t row, sortcore_object* tile);
sortcore_result sortcore_set_tile(sortcore_world* world, int32_t level, int32_t layer, int32_t
    column, int32_t row, const char* prop, bool flipped, sortcore_object* tile);
sortcore_result sortcore_set_camera(sortcore_world* world, const sortcore_vec2* centre);
typedef struct sortcore_scrolling { double parallax_x, parallax_y; sortcore_vec2 repeat;
    sortcore_vec2 shift; } sortcore_scrolling;
sortcore_result sortcore_get_scrolling(sortcore_world* world, int32_t layer,
    sortcore_scrolling* scrolling);
sortcore_result sortcore_set_cutting(sortcore_world* world, bool cutting);
sortcore_result sortcore_keep_whole(sortcore_world* world, sortcore_object object, bool whole);
typedef struct sortcore_draw_index { sortcore_object object; int32_t part; int32_t index; }
    sortcore_draw_index;
sortcore_result sortcore_update_indices(sortcore_world* world, const sortcore_rect* viewport,
    int32_t limit, const sortcore_draw_index** changes, size_t* count);
]])
end

---@alias sortcore.Object integer
---@alias sortcore.Sort "graph"|"point"|"fixed"
---@alias sortcore.Properties table<string, boolean|number|string>
---@alias sortcore.Vec3 {x: integer, y: integer, z: integer}
---@alias sortcore.Box {min: sortcore.Vec3, size: sortcore.Vec3}
---@alias sortcore.Rect {x: integer, y: integer, width: integer, height: integer}

---@class sortcore.Layer
---@field name string
---@field sort sortcore.Sort
---@field visible boolean
---@field opacity number
---@field properties sortcore.Properties

---@class sortcore.Marker
---@field id string
---@field shape string
---@field points number[] x, y, x, y, ...
---@field layer integer
---@field properties sortcore.Properties

---@class sortcore.Level
---@field bounds sortcore.Rect
---@field pages {file: string, width: integer, height: integer}[]
---@field layers sortcore.Layer[]
---@field markers sortcore.Marker[]
---@field properties sortcore.Properties

---@class sortcore.State
---@field id string
---@field prop string
---@field animation string
---@field properties sortcore.Properties
---@field holder sortcore.Object?
---@field time integer
---@field duration integer
---@field position sortcore.Vec3
---@field solid sortcore.Box
---@field layer integer
---@field flipX boolean

---@alias sortcore.Role "scenery"|"character"|"effect"|"shadow"

---@class sortcore.Traits
---@field role sortcore.Role
---@field scale integer
---@field level integer?
---@field solid boolean
---@field playsOnce boolean
---@field ended boolean

---@class sortcore.Motion
---@field position sortcore.Vec3
---@field floor integer
---@field onFloor boolean
---@field blocked boolean
---@field hitCeiling boolean

---@class sortcore.Side
---@field character sortcore.Object
---@field scenery sortcore.Object
---@field characterPart integer
---@field sceneryPart integer
---@field inFront boolean

---@class sortcore.Sprite
---@field object sortcore.Object
---@field page integer
---@field part integer
---@field layer integer
---@field sourceX integer
---@field sourceY integer
---@field width integer
---@field height integer
---@field drawnWidth integer The size on screen, which differs for a scaled object.
---@field drawnHeight integer
---@field x integer
---@field y integer
---@field flipX boolean
---@field red number From 0 to 1, as are the next three.
---@field green number
---@field blue number
---@field opacity number

---@class sortcore.Part
---@field solid sortcore.Box
---@field art sortcore.Rect
---@field heights integer[]?
---@field alpha string? One byte for each pixel.
---@field page integer?
---@field source {x: integer, y: integer}?
---@field reference sortcore.Vec3?
---@field follows integer? The index of another part.

---@class sortcore.World
---@field package c ffi.namespace*
---@field package pointer ffi.cdata*?
---@field package sprites sortcore.Sprite[]
---@field private fraction number
local World = {}
World.__index = World

local floor = math.floor
local SORTS = { [0] = "graph", "point", "fixed", graph = 0, point = 1, fixed = 2 }
local ROLES = { [0] = "scenery", "character", "effect", "shadow", scenery = 0, character = 1,
    effect = 2, shadow = 3 }

-- Arguments and results pass through these, so that a frame makes almost no garbage.
local vector = ffi.new("sortcore_vec3")
local centre = ffi.new("sortcore_vec2")
local rectangle = ffi.new("sortcore_rect")
local ground = ffi.new("sortcore_ground")
local handle = ffi.new("sortcore_object[1]")
local spriteList = ffi.new("const sortcore_sprite*[1]")
local sizeList = ffi.new("const sortcore_vec2*[1]")
local objectList = ffi.new("const sortcore_object*[1]")
local motion = ffi.new("sortcore_motion")
local count = ffi.new("size_t[1]")

---@param world sortcore.World
---@param result ffi.cdata*
local function check(world, result)
    if result ~= 0 then
        error("sortcore: " .. ffi.string(world.c.sortcore_error(world.pointer)), 3)
    end
end

---@param point ffi.cdata*
---@return sortcore.Vec3
local function fromVector(point)
    return { x = point.x, y = point.y, z = point.z }
end

---@param object ffi.cdata*
---@return sortcore.Object?
local function fromHandle(object)
    return object ~= 0 and tonumber(object) or nil
end

---@generic T
---@param items ffi.cdata*
---@param length ffi.cdata*|integer
---@param convert fun(item: any): T
---@return T[]
local function fromArray(items, length, convert)
    local list = {}
    for i = 1, tonumber(length) do
        list[i] = convert(items[i - 1])
    end
    return list
end

---@param properties ffi.cdata*
---@return sortcore.Properties
local function fromProperties(properties)
    local values = {}
    for i = 0, tonumber(properties.count) - 1 do
        local property = properties.items[i]
        local name = ffi.string(property.name)
        if property.type == ffi.C.SORTCORE_PROPERTY_BOOL then
            values[name] = property.number ~= 0
        elseif property.type == ffi.C.SORTCORE_PROPERTY_INT
            or property.type == ffi.C.SORTCORE_PROPERTY_FLOAT then
            values[name] = property.number
        else
            values[name] = ffi.string(property.text)
        end
    end
    return values
end

--- Frees the world at once. The garbage collector does so otherwise.
function World:destroy()
    if self.pointer then
        self.c.sortcore_destroy(ffi.gc(self.pointer, nil))
        self.pointer = nil
    end
end

---@param json string The contents of NAME.game.json.
function World:load(json)
    check(self, self.c.sortcore_load(self.pointer, json, #json))
end

---@return sortcore.Level
function World:level()
    local level = ffi.new("sortcore_level")
    check(self, self.c.sortcore_get_level(self.pointer, level))
    local bounds = level.bounds
    return {
        bounds = { x = bounds.x, y = bounds.y, width = bounds.width, height = bounds.height },
        properties = fromProperties(level.properties),
        pages = fromArray(level.pages, level.page_count, function(page)
            return { file = ffi.string(page.file), width = page.width, height = page.height }
        end),
        layers = fromArray(level.layers, level.layer_count, function(layer)
            return {
                name = ffi.string(layer.name),
                sort = SORTS[layer.sort],
                visible = layer.visible,
                opacity = layer.opacity,
                properties = fromProperties(layer.properties),
            }
        end),
        markers = fromArray(level.markers, level.marker_count, function(marker)
            return {
                id = ffi.string(marker.id),
                shape = ffi.string(marker.shape),
                points = fromArray(marker.points, 2 * marker.point_count, tonumber),
                layer = marker.layer + 1,
                properties = fromProperties(marker.properties),
            }
        end),
    }
end

---@param sort sortcore.Sort
---@return integer layer
function World:addLayer(sort)
    local layer = ffi.new("int32_t[1]")
    check(self, self.c.sortcore_add_layer(self.pointer, SORTS[sort] or -1, layer))
    return layer[0] + 1
end

---@param layer integer
---@param visible boolean
---@param opacity number? 1 by default.
function World:showLayer(layer, visible, opacity)
    check(self, self.c.sortcore_show_layer(self.pointer, layer - 1, visible, opacity or 1))
end

---@param id string
---@param level integer? The level to look in. By default all are searched.
---@return sortcore.Object? # nil if no object has the id.
function World:find(id, level)
    local result = level and self.c.sortcore_find_in(self.pointer, level, id, handle)
        or self.c.sortcore_find(self.pointer, id, handle)
    if result ~= ffi.C.SORTCORE_NOT_FOUND then
        check(self, result)
    end
    return fromHandle(handle[0])
end

---@return sortcore.Object[]
function World:objects()
    check(self, self.c.sortcore_get_objects(self.pointer, objectList, count))
    local objects = fromArray(objectList[0], count[0], tonumber)
    return objects
end

---@param object sortcore.Object
---@return sortcore.State
function World:state(object)
    local state = ffi.new("sortcore_state")
    check(self, self.c.sortcore_get_state(self.pointer, object, state))
    return {
        id = ffi.string(state.id),
        prop = ffi.string(state.prop),
        animation = ffi.string(state.animation),
        properties = fromProperties(state.properties),
        holder = fromHandle(state.holder),
        time = tonumber(state.time),
        duration = tonumber(state.duration),
        position = fromVector(state.position),
        solid = { min = fromVector(state.solid.min), size = fromVector(state.solid.size) },
        layer = state.layer + 1,
        flipX = state.flip_x,
    }
end

-- These read the world's memory after their last use of `self`, which compiled code may then drop.
jit.off(World.level)
jit.off(World.objects)
jit.off(World.state)

---@param prop string
---@param layer integer
---@param x number
---@param y number
---@param z number
---@return sortcore.Object
function World:add(prop, layer, x, y, z)
    x, y, z = floor(x), floor(y), floor(z)
    check(self, self.c.sortcore_add(self.pointer, prop, layer - 1, x, y, z, handle))
    return tonumber(handle[0])
end

---@param object sortcore.Object
function World:remove(object)
    check(self, self.c.sortcore_remove(self.pointer, object))
end

---@param object sortcore.Object
---@param x number
---@param y number
---@param z number
function World:move(object, x, y, z)
    check(self, self.c.sortcore_move(self.pointer, object, floor(x), floor(y), floor(z)))
end

---@param object sortcore.Object
---@param flipX boolean
function World:flip(object, flipX)
    check(self, self.c.sortcore_flip(self.pointer, object, flipX))
end

---@param object sortcore.Object
---@param animation string? nil for the prop's default one.
function World:animate(object, animation)
    check(self, self.c.sortcore_animate(self.pointer, object, animation))
end

---@param object sortcore.Object
---@param milliseconds number
function World:setTime(object, milliseconds)
    check(self, self.c.sortcore_set_time(self.pointer, object, milliseconds))
end

--- A fraction of a millisecond is kept for the next call, so `dt * 1000` keeps time.
---@param milliseconds number
function World:advance(milliseconds)
    local total = self.fraction + milliseconds
    check(self, self.c.sortcore_advance(self.pointer, floor(total)))
    self.fraction = total % 1
end

---@param behind sortcore.Object
---@param front sortcore.Object
function World:pin(behind, front)
    check(self, self.c.sortcore_pin(self.pointer, behind, front))
end

---@param behind sortcore.Object
---@param front sortcore.Object
function World:unpin(behind, front)
    check(self, self.c.sortcore_unpin(self.pointer, behind, front))
end

---@param held sortcore.Object
---@param holder sortcore.Object
---@param socket string
function World:attach(held, holder, socket)
    check(self, self.c.sortcore_attach(self.pointer, held, holder, socket))
end

---@param held sortcore.Object
function World:detach(held)
    check(self, self.c.sortcore_detach(self.pointer, held))
end

---@param object sortcore.Object
---@param socket string
---@return integer x, integer y, integer z
function World:socket(object, socket)
    check(self, self.c.sortcore_get_socket(self.pointer, object, socket, vector))
    return vector.x, vector.y, vector.z
end

--- The next call writes over the list and its tables. Only the first `count` are current.
---@param x number
---@param y number
---@param width integer
---@param height integer
---@return sortcore.Sprite[] sprites, integer count
function World:drawList(x, y, width, height)
    rectangle.x, rectangle.y, rectangle.width, rectangle.height = floor(x), floor(y), width, height
    check(self, self.c.sortcore_draw_list(self.pointer, rectangle, spriteList, count))
    check(self, self.c.sortcore_get_draw_sizes(self.pointer, sizeList, count))
    local list, length = spriteList[0], tonumber(count[0])
    for i = 1, length do
        local from, to = list[i - 1], self.sprites[i] or {}
        to.object, to.page = tonumber(from.object), from.page + 1
        to.part, to.layer = from.part + 1, from.layer + 1
        to.sourceX, to.sourceY = from.source.x, from.source.y
        to.width, to.height = from.source.width, from.source.height
        to.drawnWidth, to.drawnHeight = sizeList[0][i - 1].x, sizeList[0][i - 1].y
        to.x, to.y, to.flipX = from.at.x, from.at.y, from.flip_x
        to.red, to.green, to.blue = from.tint[0] / 255, from.tint[1] / 255, from.tint[2] / 255
        to.opacity = from.opacity
        self.sprites[i] = to
    end
    return self.sprites, length
end

---@param x number
---@param y number
---@param z number
---@param ignored sortcore.Object?
---@return integer height, sortcore.Object? object
function World:ground(x, y, z, ignored)
    x, y, z = floor(x), floor(y), floor(z)
    check(self, self.c.sortcore_get_ground(self.pointer, x, y, z, ignored or 0, ground))
    return ground.height, fromHandle(ground.object)
end

--- With `options` it is sortcore_redefine, which may replace the animation.
---@param prop string
---@param animation string
---@param parts sortcore.Part[]
---@param sockets {name: string, at: sortcore.Vec3, part: integer?}[]?
---@param options {role: sortcore.Role?, solid: boolean?}?
function World:define(prop, animation, parts, sockets, options)
    sockets = sockets or {}
    local cParts = ffi.new("sortcore_part[?]", #parts)
    local cSockets = ffi.new("sortcore_socket[?]", #sockets)
    -- The collector cannot see the pointers in a struct.
    local heightmaps = {}
    for i, part in ipairs(parts) do
        local to = cParts[i - 1]
        to.solid, to.art, to.alpha, to.page = part.solid, part.art, part.alpha, (part.page or 1) - 1
        to.source, to.reference = part.source or {}, part.reference or {}
        to.follows = part.follows and cParts + (part.follows - 1)
        if part.alpha and #part.alpha ~= to.art.width * to.art.height then
            error("sortcore: alpha must have a byte for each pixel of the art", 2)
        end
        if part.heights then
            if #part.heights ~= to.solid.size.x * to.solid.size.z then
                error("sortcore: heights must have a number for each column of the solid", 2)
            end
            heightmaps[i] = ffi.new("uint16_t[?]", #part.heights, part.heights)
            to.heights = heightmaps[i]
        end
    end
    for i, socket in ipairs(sockets) do
        cSockets[i - 1] = { socket.name, socket.at, (socket.part or 1) - 1 }
    end
    if options then
        local definition = ffi.new("sortcore_definition", cParts, #parts, cSockets, #sockets,
            ROLES[options.role or "scenery"] or -1, options.solid == false)
        check(self, self.c.sortcore_redefine(self.pointer, prop, animation, definition))
    else
        local define = self.c.sortcore_define
        check(self, define(self.pointer, prop, animation, cParts, #parts, cSockets, #sockets))
    end
end
jit.off(World.define)

---@param prop string
function World:freeProp(prop)
    check(self, self.c.sortcore_free_prop(self.pointer, prop))
end

---@param object sortcore.Object
---@return sortcore.Traits
function World:traits(object)
    local traits = ffi.new("sortcore_traits")
    check(self, self.c.sortcore_get_traits(self.pointer, object, traits))
    return {
        role = ROLES[traits.role],
        scale = traits.scale,
        level = traits.level ~= 0 and traits.level or nil,
        solid = traits.solid,
        playsOnce = traits.plays_once,
        ended = traits.ended,
    }
end

---@param object sortcore.Object
---@param action string
---@param x integer
---@param z integer
---@return boolean # false if the prop has no animation for the action.
function World:face(object, action, x, z)
    local result = self.c.sortcore_face(self.pointer, object, action, x, z)
    if result ~= ffi.C.SORTCORE_NOT_FOUND then
        check(self, result)
    end
    return result == ffi.C.SORTCORE_OK
end

---@return sortcore.Object[]
function World:ended()
    check(self, self.c.sortcore_get_ended(self.pointer, objectList, count))
    local objects = fromArray(objectList[0], count[0], tonumber)
    return objects
end

---@param object sortcore.Object
---@param percent integer
function World:scale(object, percent)
    check(self, self.c.sortcore_scale(self.pointer, object, percent))
end

---@param cutting boolean
function World:setCutting(cutting)
    check(self, self.c.sortcore_set_cutting(self.pointer, cutting))
end

---@param object sortcore.Object
---@param whole boolean
function World:keepWhole(object, whole)
    check(self, self.c.sortcore_keep_whole(self.pointer, object, whole))
end

---@return sortcore.Side[]
function World:sides()
    local list = ffi.new("const sortcore_side*[1]")
    check(self, self.c.sortcore_get_sides(self.pointer, list, count))
    local sides = fromArray(list[0], count[0], function(side)
        return {
            character = tonumber(side.character),
            scenery = tonumber(side.scenery),
            characterPart = side.character_part + 1,
            sceneryPart = side.scenery_part + 1,
            inFront = side.in_front,
        }
    end)
    return sides
end

---@param sides sortcore.Side[]
function World:setSides(sides)
    local list = ffi.new("sortcore_side[?]", #sides)
    for i, side in ipairs(sides) do
        list[i - 1] = { side.character, side.scenery, side.characterPart - 1, side.sceneryPart - 1,
            side.inFront }
    end
    check(self, self.c.sortcore_set_sides(self.pointer, list, #sides))
end

---@param object sortcore.Object
---@param x number
---@param y number
---@param z number
function World:teleport(object, x, y, z)
    check(self, self.c.sortcore_teleport(self.pointer, object, floor(x), floor(y), floor(z)))
end

---@param object sortcore.Object
---@param x integer
---@param y integer
---@param z integer
---@return sortcore.Motion
function World:moveBody(object, x, y, z)
    check(self, self.c.sortcore_move_body(self.pointer, object, x, y, z, motion))
    return {
        position = fromVector(motion.position),
        floor = motion.floor,
        onFloor = motion.on_floor,
        blocked = motion.blocked,
        hitCeiling = motion.hit_ceiling,
    }
end

--- Sets the middle of the view, by which layers move and repeat. Without one, they stay put.
---@param x number?
---@param y number?
function World:setCamera(x, y)
    if x and y then
        centre.x, centre.y = floor(x), floor(y)
    end
    check(self, self.c.sortcore_set_camera(self.pointer, x and y and centre))
end

---@param layer integer
---@return table # It has parallaxX, parallaxY, repeatX, repeatY, shiftX and shiftY.
function World:scrolling(layer)
    local s = ffi.new("sortcore_scrolling")
    check(self, self.c.sortcore_get_scrolling(self.pointer, layer - 1, s))
    return {
        parallaxX = s.parallax_x,
        parallaxY = s.parallax_y,
        repeatX = s["repeat"].x,
        repeatY = s["repeat"].y,
        shiftX = s.shift.x,
        shiftY = s.shift.y,
    }
end

---@param step integer?
---@param area sortcore.Rect?
function World:setWalk(step, area)
    local rect = area and ffi.new("sortcore_rect", area)
    check(self, self.c.sortcore_set_walk(self.pointer, step or -1, rect))
end

---@param held sortcore.Object
---@return boolean # false if there is no room.
function World:putDown(held)
    local done = ffi.new("bool[1]")
    check(self, self.c.sortcore_put_down(self.pointer, held, done))
    return done[0]
end

---@param box sortcore.Box
---@return sortcore.Object[]
function World:overlaps(box)
    local cBox = ffi.new("sortcore_box", box)
    check(self, self.c.sortcore_find_overlaps(self.pointer, cBox, objectList, count))
    local objects = fromArray(objectList[0], count[0], tonumber)
    return objects
end

---@param json string The contents of NAME.game.json.
---@param x integer
---@param y integer
---@param z integer
---@return integer level
function World:loadAt(json, x, y, z)
    local level = ffi.new("int32_t[1]")
    check(self, self.c.sortcore_load_at(self.pointer, json, #json, x, y, z, level))
    return level[0]
end

---@param level integer
function World:unload(level)
    check(self, self.c.sortcore_unload(self.pointer, level))
end

---@param level integer
---@param layer integer
---@param x number
---@param z number
---@return integer column, integer row
function World:cell(level, layer, x, z)
    local cell = ffi.new("sortcore_vec2")
    check(self, self.c.sortcore_get_cell(self.pointer, level, layer - 1, floor(x), floor(z), cell))
    return cell.x, cell.y
end

---@param level integer
---@param layer integer
---@param column integer
---@param row integer
---@return sortcore.Object?
function World:tile(level, layer, column, row)
    check(self, self.c.sortcore_get_tile(self.pointer, level, layer - 1, column, row, handle))
    return fromHandle(handle[0])
end

---@param level integer
---@param layer integer
---@param column integer
---@param row integer
---@param prop string? nil empties the cell.
---@param flipX boolean?
---@return sortcore.Object?
function World:setTile(level, layer, column, row, prop, flipX)
    local set = self.c.sortcore_set_tile
    check(self, set(self.pointer, level, layer - 1, column, row, prop, flipX or false, handle))
    return fromHandle(handle[0])
end

---@param viewport sortcore.Rect
---@param limit integer
---@return {object: sortcore.Object, part: integer, index: integer?}[] # No index means gone.
function World:updateIndices(viewport, limit)
    local area, list = ffi.new("sortcore_rect", viewport), ffi.new("const sortcore_draw_index*[1]")
    check(self, self.c.sortcore_update_indices(self.pointer, area, limit, list, count))
    local changes = fromArray(list[0], count[0], function(change)
        local index = change.index >= 0 and change.index or nil
        return { object = tonumber(change.object), part = change.part + 1, index = index }
    end)
    return changes
end

-- These too read the world's memory after their last use of `self`.
jit.off(World.ended)
jit.off(World.sides)
jit.off(World.overlaps)
jit.off(World.updateIndices)

local sortcore = {}

--- A library that is collected is unloaded, perhaps before the worlds that it has to free.
---@type table<string, ffi.namespace*>
local libraries = {}

--- Returns an empty world.
---@param library string? The path of the shared library. By default the system looks for it.
---@return sortcore.World
function sortcore.new(library)
    library = library or "sortcore"
    libraries[library] = libraries[library] or ffi.load(library)
    local c = libraries[library]
    local pointer = c.sortcore_create()
    if pointer == nil then
        error("sortcore: there is not enough memory", 2)
    end
    pointer = ffi.gc(pointer, function(world)
        c.sortcore_destroy(world)
    end)
    return setmetatable({ c = c, pointer = pointer, sprites = {}, fraction = 0 }, World)
end

return sortcore
