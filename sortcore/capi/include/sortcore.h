/* sortcore: the draw order of the Upstage editor, for a game. This header is the whole library.
 *
 * Load what `upstage-cli export` wrote, move things, and draw the list that you are given:
 *
 *     sortcore_world* world = sortcore_create();
 *     if (sortcore_load(world, json, json_size) != SORTCORE_OK)
 *         fail(sortcore_error(world));
 *     sortcore_object hero;
 *     sortcore_find(world, "hero", &hero);
 *
 *     // Each frame:
 *     sortcore_move(world, hero, x, y, z);
 *     sortcore_advance(world, milliseconds);
 *     sortcore_draw_list(world, &camera, &sprites, &count);
 *     for (size_t i = 0; i < count; ++i)
 *         draw(textures[sprites[i].page], sprites[i].source, sprites[i].at, sprites[i].flip_x);
 *
 * Space. Coordinates are whole pixels, at most 100,000,000 from zero. x runs right, y up from the
 * ground and z away from the viewer. The point (x, y, z) is on screen at (x, -(y + z)), where y
 * grows downward.
 *
 * Cost. A change is only recorded, and the next draw list sorts again what has changed. Two sprites
 * that overlap always get the order that the editor would show, whatever happened before, unless
 * one is a character inside the other. Once its buffers have grown, a frame of moving, animating,
 * querying and drawing allocates nothing.
 *
 * Errors. A call that fails returns a code other than SORTCORE_OK, changes nothing in the world,
 * and zeroes its outputs. No pointer may be NULL unless its comment says so. A NULL pointer, a
 * stale handle and a corrupt export are all errors. No C++ exception leaves the library.
 *
 * Memory. The library copies what it is given. What it returns belongs to the world, and lasts
 * until the world is loaded again or destroyed, or its level or prop is freed, unless a comment
 * says otherwise. Text is UTF-8 and ends with a zero byte. It opens no files and decodes no images.
 *
 * Threads. There is no global state. One world is for one thread at a time, queries included.
 *
 * Versions. Later versions may add functions and values of enums. No struct here will change, and
 * none is passed by value, which foreign function interfaces do slowly or not at all. */
#ifndef SORTCORE_H
#define SORTCORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* NOLINTBEGIN(readability-identifier-naming): these are names for C. */
#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---------------------------------------------------------------------------------- */

typedef enum sortcore_result {
    SORTCORE_OK = 0,
    SORTCORE_BAD_ARGUMENT = 1, /* A null pointer, a value past a limit, or an impossible request. */
    SORTCORE_BAD_HANDLE = 2,   /* The object was removed, or belongs to another world or load. */
    SORTCORE_BAD_EXPORT = 3,   /* The bytes are not an export that this version can read. */
    SORTCORE_NOT_FOUND = 4,    /* No object, prop, animation or socket has that name. */
    SORTCORE_OUT_OF_MEMORY = 5 /* The world may refuse all else until it is loaded again. */
} sortcore_result;

/* A level, or several: the layers, the objects on them, and the props that objects are made from.
 */
typedef struct sortcore_world sortcore_world;

/* Names an object or a tile until it is removed; 0 names none. A handle is below 2^53, so a double
 * holds it. Its low 24 bits are a small index, unique among living objects, that can lead to a
 * game's own data. The rest is a generation, which starts at random so that one world refuses the
 * handles of another. Save ids, not handles. */
typedef uint64_t sortcore_object;

typedef struct sortcore_vec2 {
    int32_t x, y;
} sortcore_vec2;

typedef struct sortcore_vec3 {
    int32_t x, y, z;
} sortcore_vec3;

/* `x` and `y` are the top left corner. */
typedef struct sortcore_rect {
    int32_t x, y, width, height;
} sortcore_rect;

typedef struct sortcore_box {
    sortcore_vec3 min, size;
} sortcore_box;

/* Returns an empty world without layers, or NULL if there is no memory for one. */
sortcore_world* sortcore_create(void);

/* Frees a world. `world` may be NULL. */
void sortcore_destroy(sortcore_world* world);

/* Returns why the last failed call on this world failed. The text lasts until another call fails.
 * It is never NULL. `world` may be NULL. */
const char* sortcore_error(const sortcore_world* world);

/* ---- The level ------------------------------------------------------------------------------- */

enum {
    SORTCORE_PROPERTY_BOOL = 0,   /* `integer` and `number` are 0 or 1. */
    SORTCORE_PROPERTY_INT = 1,    /* `integer` is the value. `number` is as near as it can be. */
    SORTCORE_PROPERTY_FLOAT = 2,  /* `number` is the value. */
    SORTCORE_PROPERTY_STRING = 3, /* `text` is the value. */
    SORTCORE_PROPERTY_COLOR = 4, /* `text` is as written: "#rrggbb", "#aarrggbb", or "" if unset. */
    SORTCORE_PROPERTY_OBJECT = 5, /* `text` is an object's or a marker's id, which may not exist. */
    SORTCORE_PROPERTY_JSON = 6    /* `text` is any other value, as JSON. */
};

/* A custom property. The fields that its type does not use are 0 or "". */
typedef struct sortcore_property {
    const char* name;
    const char* text;
    int64_t integer;
    double number;
    int32_t type;
} sortcore_property;

typedef struct sortcore_properties {
    const sortcore_property* items;
    size_t count;
} sortcore_properties;

/* Returns the property with that name, or NULL. */
const sortcore_property* sortcore_find_property(const sortcore_properties* properties,
                                                const char* name);

/* An atlas image: a PNG file in the export's folder, with alpha that is not premultiplied. */
typedef struct sortcore_page {
    const char* file;
    int32_t width, height;
} sortcore_page;

enum {
    SORTCORE_SORT_GRAPH = 0, /* Pins and shapes decide. */
    SORTCORE_SORT_POINT = 1, /* Larger z is drawn first, then smaller y. */
    SORTCORE_SORT_FIXED = 2  /* Objects are drawn in the order in which they were added. */
};

/* Layers are drawn from the first up. Neighbours that both sort by graph, or both by point, sort
 * together as if they were one. */
typedef struct sortcore_layer {
    const char* name;
    sortcore_properties properties;
    int32_t sort;
    float opacity;
    bool visible;
} sortcore_layer;

/* A place or an area that is data, and is never drawn. */
typedef struct sortcore_marker {
    const char* id;
    const char* shape;    /* "point", "rectangle", "ellipse", "polygon" or "polyline". */
    const double* points; /* Pairs of screen x and y. An ellipse has its frame's corners. */
    size_t point_count;
    sortcore_properties properties;
    int32_t layer;
} sortcore_marker;

typedef struct sortcore_level {
    sortcore_rect bounds; /* The bounds on screen. */
    const sortcore_page* pages;
    size_t page_count;
    const sortcore_layer* layers; /* The array lasts until a layer is added. */
    size_t layer_count;
    const sortcore_marker* markers;
    size_t marker_count;
    sortcore_properties properties;
} sortcore_level;

/* Replaces everything in the world with an export, given the bytes of NAME.game.json. */
sortcore_result sortcore_load(sortcore_world* world, const void* json, size_t size);

sortcore_result sortcore_get_level(sortcore_world* world, sortcore_level* level);

/* Adds a layer above all others, and returns its index in `layer`. */
sortcore_result sortcore_add_layer(sortcore_world* world, int32_t sort, int32_t* layer);

/* A hidden layer is left out of draw lists and does not count as ground, but it is still sorted, so
 * showing it changes no other order. `opacity` is from 0 to 1. */
sortcore_result sortcore_show_layer(sortcore_world* world, int32_t layer, bool visible,
                                    float opacity);

/* ---- Objects --------------------------------------------------------------------------------- */

typedef struct sortcore_state {
    const char* id;                 /* It is "" for tiles and objects from sortcore_add. */
    const char* prop;               /* It has the form "set/name". */
    const char* animation;          /* It is "" for a prop at rest. */
    sortcore_properties properties; /* The object's own, and its prop's unless overridden. */
    sortcore_object holder;         /* It is 0 if the object is not held. */
    int64_t time;                   /* The milliseconds since its animation began. */
    int64_t duration;               /* The milliseconds in one loop of its animation. */
    sortcore_vec3 position;         /* Where it is, held or not. A shadow is drawn below this. */
    sortcore_box solid;             /* The box around the shapes it sorts by, in the world. */
    int32_t layer;
    bool flip_x; /* Whether it is drawn flipped, held or not. */
} sortcore_state;

/* Finds the object that has this id in the editor. */
sortcore_result sortcore_find(sortcore_world* world, const char* id, sortcore_object* object);

/* Lists all objects except the tiles. The list lasts until the next call of this function, even if
 * objects are removed. */
sortcore_result sortcore_get_objects(sortcore_world* world, const sortcore_object** objects,
                                     size_t* count);

sortcore_result sortcore_get_state(sortcore_world* world, sortcore_object object,
                                   sortcore_state* state);

/* Makes an object from a prop, "set/name", at the start of the prop's default animation. It is
 * listed last in its layer. The listed order decides only where nothing else does. */
sortcore_result sortcore_add(sortcore_world* world, const char* prop, int32_t layer, int32_t x,
                             int32_t y, int32_t z, sortcore_object* object);

/* Removes an object and its pins, and detaches what it holds. */
sortcore_result sortcore_remove(sortcore_world* world, sortcore_object object);

/* Moves an object to a position. It has no effect on a held object. */
sortcore_result sortcore_move(sortcore_world* world, sortcore_object object, int32_t x, int32_t y,
                              int32_t z);

/* Mirrors art and shape about the object's x. A held object is flipped relative to its holder. */
sortcore_result sortcore_flip(sortcore_world* world, sortcore_object object, bool flipped);

/* Starts an animation, unless the object already plays it. NULL means the prop's default one. */
sortcore_result sortcore_animate(sortcore_world* world, sortcore_object object,
                                 const char* animation);

/* Puts one object's animation at this many milliseconds from its start. An animation loops, unless
 * it plays once and then stays on its last frame. */
sortcore_result sortcore_set_time(sortcore_world* world, sortcore_object object, int64_t time);

/* Advances every animation, including those of tiles. It also ends a tick for the sides that
 * characters keep, so call it once in each tick, after the moves. */
sortcore_result sortcore_advance(sortcore_world* world, int32_t milliseconds);

/* A pin overrules the shapes of two objects while their art overlaps. Their layers must sort
 * together. */
sortcore_result sortcore_pin(sortcore_world* world, sortcore_object behind, sortcore_object front);
sortcore_result sortcore_unpin(sortcore_world* world, sortcore_object behind,
                               sortcore_object front);

/* Puts `held` in a socket of `holder`. It follows the socket from frame to frame, and nothing is
 * drawn between the two. Its flip now counts relative to the holder. Their layers must sort
 * together, and at most 8 holders can be above one object. A shadow follows the socket too, but
 * lies on what is below it. */
sortcore_result sortcore_attach(sortcore_world* world, sortcore_object held, sortcore_object holder,
                                const char* socket);

/* Leaves the object where it was held. It has no effect on an object that is not held. */
sortcore_result sortcore_detach(sortcore_world* world, sortcore_object held);

/* Returns where a socket is now, for example to start a spark or a bullet there. */
sortcore_result sortcore_get_socket(sortcore_world* world, sortcore_object object,
                                    const char* socket, sortcore_vec3* position);

/* ---- Drawing and standing -------------------------------------------------------------------- */

/* Copy `source` from a page to the screen, at its own size. It is one part of one object, or a
 * piece of a part that was cut or is larger than a page, or of a shadow that overlaps another. */
typedef struct sortcore_sprite {
    sortcore_object object;
    sortcore_rect source;
    sortcore_vec2 at; /* The top left of the copy, flipped or not. Subtract the camera's. */
    int32_t page;
    int32_t part;
    int32_t layer;
    float opacity;
    /* Red, green and blue to multiply by. The export has a layer's tint in the art already, so
     * they are 255 except for a prop that was added to a tinted layer where the level has none. */
    uint8_t tint[3];
    bool flip_x; /* Mirror the copy left to right, in place. */
} sortcore_sprite;

/* Lists the sprites that reach into a rectangle of the screen, back to front. The cost follows what
 * has changed and what is in view. The list lasts until the next call of this function. */
sortcore_result sortcore_draw_list(sortcore_world* world, const sortcore_rect* viewport,
                                   const sortcore_sprite** sprites, size_t* count);

typedef struct sortcore_ground {
    sortcore_object object; /* What is stood on, or 0 for the bare ground. */
    int32_t height;
} sortcore_ground;

/* Finds the highest top at x and z, among the solids that begin at or below y. If there is none,
 * the result is the bare ground at 0. Ask at the height of a character's head. The result is then a
 * floor if it is near the feet, and a wall if it is well above them. An arch overhead does not
 * count. Nor do cards, held objects, what is not solid, and `ignored`, which is the character or 0.
 * If that has the role of a character, other characters do not count either. */
sortcore_result sortcore_get_ground(sortcore_world* world, int32_t x, int32_t y, int32_t z,
                                    sortcore_object ignored, sortcore_ground* ground);

/* ---- Props without an export ----------------------------------------------------------------- */

/* One sprite of a prop. Offsets count from the unflipped object and are at most 32,767. Zero the
 * struct, and fill in `solid`, `art` and whatever else you need. */
typedef struct sortcore_part {
    /* Depth 0 makes an upright card, and height 0 a flat shape such as a rug. */
    sortcore_box solid;
    /* It is NULL for a plain box. Otherwise it has a height above `solid.min.y` for each column, in
     * place of `solid.size.y`. There are `size.z` rows of `size.x`, the farthest row first. A
     * height of 0 is an empty column. */
    const uint16_t* heights;
    /* The rectangle of the art on screen. The art decides which pairs are compared, and the solids
     * decide which is in front. */
    sortcore_rect art;
    /* It is NULL if all of `art` is covered. Otherwise it has one byte for each pixel, the top row
     * first. A clear pixel is 0. */
    const uint8_t* alpha;
    /* Draw lists return these two: a texture of yours, and the top left of the art in it. */
    int32_t page;
    sortcore_vec2 source;
    /* The point that point layers sort by. */
    sortcore_vec3 reference;
    /* If it is NULL, the part sorts by its own solid. Otherwise it points to another part of the
     * same array, and shares that part's place in the order. It is drawn over that part and over
     * what that part holds, as a hand is. */
    const struct sortcore_part* follows;
} sortcore_part;

typedef struct sortcore_socket {
    const char* name;
    sortcore_vec3 at;
    int32_t part; /* The index of the part whose place in the order a held object shares. */
} sortcore_socket;

/* Gives a prop a new animation of one frame, for sortcore_add and sortcore_animate. The first one
 * makes the prop and is its default animation. Later ones must name the same sockets in the same
 * order. There are from 1 to 256 parts and at most 256 sockets. `sockets` may be NULL if there are
 * none. */
sortcore_result sortcore_define(sortcore_world* world, const char* prop, const char* animation,
                                const sortcore_part* parts, size_t part_count,
                                const sortcore_socket* sockets, size_t socket_count);

enum {
    SORTCORE_ROLE_SCENERY = 0,
    SORTCORE_ROLE_CHARACTER = 1, /* Characters sort by their feet, and pass through each other. */
    SORTCORE_ROLE_EFFECT = 2,    /* It sorts by its reference point, and never makes a cycle. */
    SORTCORE_ROLE_SHADOW = 3     /* It lies on what is below it, and under what stands there. */
};

/* Zero the struct, and fill in what you need. The first four are as for sortcore_define. */
typedef struct sortcore_definition {
    const sortcore_part* parts;
    size_t part_count;
    const sortcore_socket* sockets;
    size_t socket_count;
    int32_t role;
    bool not_solid; /* It sorts by its shapes, but blocks nobody and is no ground. */
} sortcore_definition;

/* Does what sortcore_define does, with a role. If the prop has this animation already, it is
 * replaced, and the objects that play it change at once. */
sortcore_result sortcore_redefine(sortcore_world* world, const char* prop, const char* animation,
                                  const sortcore_definition* definition);

/* Frees a prop, whose name can then be defined again. It fails while any object or tile uses it. */
sortcore_result sortcore_free_prop(sortcore_world* world, const char* prop);

/* ---- Fighters -------------------------------------------------------------------------------- */

/* More of an object's state. */
typedef struct sortcore_traits {
    int32_t role;
    int32_t scale; /* In percent. */
    int32_t level; /* The number of the level that placed it, or 0 if it is from sortcore_add. */
    bool solid;
    bool plays_once; /* Its animation stays on the last frame. */
    bool ended;      /* Its animation plays once, and is over. */
} sortcore_traits;

sortcore_result sortcore_get_traits(sortcore_world* world, sortcore_object object,
                                    sortcore_traits* traits);

/* Plays an action in the direction of a step over the ground. For "walk" it takes the nearest of
 * the animations with names such as "walk-left" or "walk-ne", or else "walk" itself, and flips the
 * object where only the other side is drawn. A turn does not restart the action. A step of 0, 0
 * keeps the last direction. */
sortcore_result sortcore_face(sortcore_world* world, sortcore_object object, const char* action,
                              int32_t x, int32_t z);

/* Lists the objects whose animations play once and came to their end in the last sortcore_advance.
 * The list lasts until the next one. */
sortcore_result sortcore_get_ended(sortcore_world* world, const sortcore_object** objects,
                                   size_t* count);

/* Scales art, shapes and sockets about the object's position, to from 1 to 1,600 percent. The first
 * use of a scale with an animation allocates. Draw with the sizes from sortcore_get_draw_sizes. */
sortcore_result sortcore_scale(sortcore_world* world, sortcore_object object, int32_t percent);

/* Returns the size on screen of each sprite of the last draw list. It differs from that of `source`
 * only for a scaled object. The sizes last as long as that list. */
sortcore_result sortcore_get_draw_sizes(sortcore_world* world, const sortcore_vec2** sizes,
                                        size_t* count);

/* A character that enters the solid of a piece of scenery keeps the side that it came from, until
 * the two are clear. That side is their order at the previous sortcore_advance or draw list. These
 * records are all that a world remembers of the past. */
typedef struct sortcore_side {
    sortcore_object character, scenery;
    int32_t character_part, scenery_part;
    bool in_front; /* Whether the character is. */
} sortcore_side;

/* Lists the sides, to save them with the state of a tick. The list lasts until the next call. */
sortcore_result sortcore_get_sides(sortcore_world* world, const sortcore_side** sides,
                                   size_t* count);

/* Replaces the sides. To roll back, put the objects as they were, and then call this. `sides` may
 * be NULL if there are none. */
sortcore_result sortcore_set_sides(sortcore_world* world, const sortcore_side* sides, size_t count);

/* Moves an object, and forgets its sides. So does any move that takes the bounds of its art clear
 * of where they were. */
sortcore_result sortcore_teleport(sortcore_world* world, sortcore_object object, int32_t x,
                                  int32_t y, int32_t z);

/* ---- Collision ------------------------------------------------------------------------------- */

typedef struct sortcore_motion {
    sortcore_vec3 position; /* Where the object is now. */
    int32_t floor;          /* The height of what it is on or over. */
    bool on_floor;
    bool blocked; /* A wall or the edge of the walk area cut the move short. */
    bool hit_ceiling;
} sortcore_motion;

/* Moves an object by at most 1,024 pixels along each axis, by the rule of the editor's walk mode.
 * It climbs steps, follows ramps and slides along walls. It rises or falls by `y` first, and stops
 * at a ceiling or a floor; gravity is the game's. The object must not be held. */
sortcore_result sortcore_move_body(sortcore_world* world, sortcore_object object, int32_t x,
                                   int32_t y, int32_t z, sortcore_motion* motion);

/* Overrides the levels' walk settings. `step` is the highest ledge that a body walks up, and `area`
 * the ground that it stays on, as it appears on screen. With -1 and NULL the levels decide again.
 */
sortcore_result sortcore_set_walk(sortcore_world* world, int32_t step, const sortcore_rect* area);

/* Detaches an object at the first free place beside its holder, as walk mode does. It may be above
 * the floor there. If there is no room, it stays held, and `done` is false. */
sortcore_result sortcore_put_down(sortcore_world* world, sortcore_object held, bool* done);

/* Lists the objects and tiles whose shapes reach into a box, in listed order, whether or not they
 * are solid or held. Shadows and hidden layers are left out. The list lasts until the next call. */
sortcore_result sortcore_find_overlaps(sortcore_world* world, const sortcore_box* box,
                                       const sortcore_object** objects, size_t* count);

/* ---- Several levels, and their cells --------------------------------------------------------- */

/* Adds an export to the world, moved by an offset, and returns its number in `level`. That of
 * sortcore_load is 1. A layer joins an earlier level's layer of the same name, sort and tint, and
 * is otherwise added above all others. Call sortcore_get_level again: it has the pages, markers and
 * bounds of all levels. Where levels share an id or a prop's name, the earliest loaded counts. */
sortcore_result sortcore_load_at(sortcore_world* world, const void* json, size_t size, int32_t x,
                                 int32_t y, int32_t z, int32_t* level);

/* Removes a level's objects, tiles and markers. Layers and objects from sortcore_add stay. Its
 * props and pages are freed once no object uses them. Such a page has the file "" until a later
 * level takes its index. */
sortcore_result sortcore_unload(sortcore_world* world, int32_t level);

/* Finds the object that has this id in one level. */
sortcore_result sortcore_find_in(sortcore_world* world, int32_t level, const char* id,
                                 sortcore_object* object);

/* Returns the column and the row of the cell at x and z, in a tile layer of a level. */
sortcore_result sortcore_get_cell(sortcore_world* world, int32_t level, int32_t layer, int32_t x,
                                  int32_t z, sortcore_vec2* cell);

/* Returns the tile in a cell, or 0 if the cell is empty. */
sortcore_result sortcore_get_tile(sortcore_world* world, int32_t level, int32_t layer,
                                  int32_t column, int32_t row, sortcore_object* tile);

/* Replaces the tile in a cell with a new one, and returns that. A NULL `prop` empties the cell. */
sortcore_result sortcore_set_tile(sortcore_world* world, int32_t level, int32_t layer,
                                  int32_t column, int32_t row, const char* prop, bool flipped,
                                  sortcore_object* tile);

/* ---- Backdrops and the camera ---------------------------------------------------------------- */

/* Sets the point of the screen that is in the middle of the game's view. Draw lists then move and
 * repeat each layer as the level says. With NULL, as after a load, layers stay where they are
 * stored. A layer with parallax is never ground or a wall. */
sortcore_result sortcore_set_camera(sortcore_world* world, const sortcore_vec2* centre);

typedef struct sortcore_scrolling {
    double parallax_x, parallax_y; /* With 1, the layer moves with the level. */
    sortcore_vec2 repeat;          /* The distance between its copies, or 0 if there is one. */
    sortcore_vec2 shift;           /* How far the camera has moved it on screen. */
} sortcore_scrolling;

/* sortcore_update_indices ignores the camera, so an engine that uses it moves layers by this. */
sortcore_result sortcore_get_scrolling(sortcore_world* world, int32_t layer,
                                       sortcore_scrolling* scrolling);

/* ---- Cutting --------------------------------------------------------------------------------- */

/* Lets draw lists cut a sprite into rectangles where no order of whole sprites is right. Until this
 * is called, a world cuts while any loaded level says so. The pieces are right inside the viewport.
 */
sortcore_result sortcore_set_cutting(sortcore_world* world, bool cutting);

/* Says that the game cannot draw this object in pieces, for example because it has a sprite of its
 * own for it. Its neighbours are cut instead. A scaled object is always whole. */
sortcore_result sortcore_keep_whole(sortcore_world* world, sortcore_object object, bool whole);

/* ---- Engines that keep their own sprites ----------------------------------------------------- */

typedef struct sortcore_draw_index {
    sortcore_object object;
    int32_t part;
    int32_t index; /* A greater one is drawn later. It is -1 for a sprite that is gone from view. */
} sortcore_draw_index;

/* Gives each sprite that reaches into the viewport an index below `limit`, and lists those whose
 * index differs from that of the last call. Indices have gaps, so that a move changes few. It fails
 * if more than `limit` sprites are in view. No sprite is cut. The list lasts until the next call.
 */
sortcore_result sortcore_update_indices(sortcore_world* world, const sortcore_rect* viewport,
                                        int32_t limit, const sortcore_draw_index** changes,
                                        size_t* count);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(readability-identifier-naming) */

#endif
