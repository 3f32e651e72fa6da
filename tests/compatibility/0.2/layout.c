/* What a program that was compiled against sortcore 0.2 relies on too. It only has to compile. */
#include <sortcore.h>

/* The numbers are those of systems with 64-bit pointers; the types hold everywhere. */
#define IS(bytes, expected) (sizeof(void*) != 8 || (bytes) == (expected))
#define STRUCT(name, size) _Static_assert(IS(sizeof(name), size), #name)
#define FIELD(name, field, type, offset)                                                           \
    _Static_assert(IS(offsetof(name, field), offset) &&                                            \
                       _Generic(&((name*)0)->field, type * : 1, default : 0),                      \
                   #name "." #field)
#define VALUE(name, value) _Static_assert(name == value, #name)

VALUE(SORTCORE_ROLE_SCENERY, 0);
VALUE(SORTCORE_ROLE_CHARACTER, 1);
VALUE(SORTCORE_ROLE_EFFECT, 2);
VALUE(SORTCORE_ROLE_SHADOW, 3);

STRUCT(sortcore_definition, 40);
FIELD(sortcore_definition, parts, const sortcore_part*, 0);
FIELD(sortcore_definition, part_count, size_t, 8);
FIELD(sortcore_definition, sockets, const sortcore_socket*, 16);
FIELD(sortcore_definition, socket_count, size_t, 24);
FIELD(sortcore_definition, role, int32_t, 32);
FIELD(sortcore_definition, not_solid, bool, 36);

STRUCT(sortcore_traits, 16);
FIELD(sortcore_traits, role, int32_t, 0);
FIELD(sortcore_traits, scale, int32_t, 4);
FIELD(sortcore_traits, level, int32_t, 8);
FIELD(sortcore_traits, solid, bool, 12);
FIELD(sortcore_traits, plays_once, bool, 13);
FIELD(sortcore_traits, ended, bool, 14);

STRUCT(sortcore_scrolling, 32);
FIELD(sortcore_scrolling, parallax_x, double, 0);
FIELD(sortcore_scrolling, parallax_y, double, 8);
FIELD(sortcore_scrolling, repeat, sortcore_vec2, 16);
FIELD(sortcore_scrolling, shift, sortcore_vec2, 24);

STRUCT(sortcore_side, 32);
FIELD(sortcore_side, character, sortcore_object, 0);
FIELD(sortcore_side, scenery, sortcore_object, 8);
FIELD(sortcore_side, character_part, int32_t, 16);
FIELD(sortcore_side, scenery_part, int32_t, 20);
FIELD(sortcore_side, in_front, bool, 24);

STRUCT(sortcore_motion, 20);
FIELD(sortcore_motion, position, sortcore_vec3, 0);
FIELD(sortcore_motion, floor, int32_t, 12);
FIELD(sortcore_motion, on_floor, bool, 16);
FIELD(sortcore_motion, blocked, bool, 17);
FIELD(sortcore_motion, hit_ceiling, bool, 18);

STRUCT(sortcore_draw_index, 16);
FIELD(sortcore_draw_index, object, sortcore_object, 0);
FIELD(sortcore_draw_index, part, int32_t, 8);
FIELD(sortcore_draw_index, index, int32_t, 12);

sortcore_result sortcore_redefine(sortcore_world*, const char*, const char*, const
    sortcore_definition*);
sortcore_result sortcore_free_prop(sortcore_world*, const char*);
sortcore_result sortcore_get_traits(sortcore_world*, sortcore_object, sortcore_traits*);
sortcore_result sortcore_face(sortcore_world*, sortcore_object, const char*, int32_t, int32_t);
sortcore_result sortcore_get_ended(sortcore_world*, const sortcore_object**, size_t*);
sortcore_result sortcore_scale(sortcore_world*, sortcore_object, int32_t);
sortcore_result sortcore_get_draw_sizes(sortcore_world*, const sortcore_vec2**, size_t*);
sortcore_result sortcore_get_sides(sortcore_world*, const sortcore_side**, size_t*);
sortcore_result sortcore_set_sides(sortcore_world*, const sortcore_side*, size_t);
sortcore_result sortcore_teleport(sortcore_world*, sortcore_object, int32_t, int32_t, int32_t);
sortcore_result sortcore_move_body(sortcore_world*, sortcore_object, int32_t, int32_t, int32_t,
    sortcore_motion*);
sortcore_result sortcore_set_walk(sortcore_world*, int32_t, const sortcore_rect*);
sortcore_result sortcore_put_down(sortcore_world*, sortcore_object, bool*);
sortcore_result sortcore_find_overlaps(sortcore_world*, const sortcore_box*, const
    sortcore_object**, size_t*);
sortcore_result sortcore_load_at(sortcore_world*, const void*, size_t, int32_t, int32_t, int32_t,
    int32_t*);
sortcore_result sortcore_unload(sortcore_world*, int32_t);
sortcore_result sortcore_find_in(sortcore_world*, int32_t, const char*, sortcore_object*);
sortcore_result sortcore_get_cell(sortcore_world*, int32_t, int32_t, int32_t, int32_t,
    sortcore_vec2*);
sortcore_result sortcore_get_tile(sortcore_world*, int32_t, int32_t, int32_t, int32_t,
    sortcore_object*);
sortcore_result sortcore_set_tile(sortcore_world*, int32_t, int32_t, int32_t, int32_t, const char*,
    bool, sortcore_object*);
sortcore_result sortcore_update_indices(sortcore_world*, const sortcore_rect*, int32_t, const
    sortcore_draw_index**, size_t*);
sortcore_result sortcore_set_camera(sortcore_world*, const sortcore_vec2*);
sortcore_result sortcore_get_scrolling(sortcore_world*, int32_t, sortcore_scrolling*);
sortcore_result sortcore_set_cutting(sortcore_world*, bool);
sortcore_result sortcore_keep_whole(sortcore_world*, sortcore_object, bool);
