/* What a program that was compiled against sortcore 0.1 relies on. It only has to compile. */
#include <sortcore.h>

/* The numbers are those of systems with 64-bit pointers; the types hold everywhere. */
#define IS(bytes, expected) (sizeof(void*) != 8 || (bytes) == (expected))
#define STRUCT(name, size) _Static_assert(IS(sizeof(name), size), #name)
#define FIELD(name, field, type, offset)                                                           \
    _Static_assert(IS(offsetof(name, field), offset) &&                                            \
                       _Generic(&((name*)0)->field, type * : 1, default : 0),                      \
                   #name "." #field)
#define VALUE(name, value) _Static_assert(name == value, #name)

typedef uint64_t sortcore_object;
STRUCT(sortcore_result, 4);

VALUE(SORTCORE_OK, 0);
VALUE(SORTCORE_BAD_ARGUMENT, 1);
VALUE(SORTCORE_BAD_HANDLE, 2);
VALUE(SORTCORE_BAD_EXPORT, 3);
VALUE(SORTCORE_NOT_FOUND, 4);
VALUE(SORTCORE_OUT_OF_MEMORY, 5);
VALUE(SORTCORE_PROPERTY_BOOL, 0);
VALUE(SORTCORE_PROPERTY_INT, 1);
VALUE(SORTCORE_PROPERTY_FLOAT, 2);
VALUE(SORTCORE_PROPERTY_STRING, 3);
VALUE(SORTCORE_PROPERTY_COLOR, 4);
VALUE(SORTCORE_PROPERTY_OBJECT, 5);
VALUE(SORTCORE_PROPERTY_JSON, 6);
VALUE(SORTCORE_SORT_GRAPH, 0);
VALUE(SORTCORE_SORT_POINT, 1);
VALUE(SORTCORE_SORT_FIXED, 2);

STRUCT(sortcore_vec2, 8);
FIELD(sortcore_vec2, x, int32_t, 0);
FIELD(sortcore_vec2, y, int32_t, 4);

STRUCT(sortcore_vec3, 12);
FIELD(sortcore_vec3, x, int32_t, 0);
FIELD(sortcore_vec3, y, int32_t, 4);
FIELD(sortcore_vec3, z, int32_t, 8);

STRUCT(sortcore_rect, 16);
FIELD(sortcore_rect, x, int32_t, 0);
FIELD(sortcore_rect, y, int32_t, 4);
FIELD(sortcore_rect, width, int32_t, 8);
FIELD(sortcore_rect, height, int32_t, 12);

STRUCT(sortcore_box, 24);
FIELD(sortcore_box, min, sortcore_vec3, 0);
FIELD(sortcore_box, size, sortcore_vec3, 12);

STRUCT(sortcore_property, 40);
FIELD(sortcore_property, name, const char*, 0);
FIELD(sortcore_property, text, const char*, 8);
FIELD(sortcore_property, integer, int64_t, 16);
FIELD(sortcore_property, number, double, 24);
FIELD(sortcore_property, type, int32_t, 32);

STRUCT(sortcore_properties, 16);
FIELD(sortcore_properties, items, const sortcore_property*, 0);
FIELD(sortcore_properties, count, size_t, 8);

STRUCT(sortcore_page, 16);
FIELD(sortcore_page, file, const char*, 0);
FIELD(sortcore_page, width, int32_t, 8);
FIELD(sortcore_page, height, int32_t, 12);

STRUCT(sortcore_layer, 40);
FIELD(sortcore_layer, name, const char*, 0);
FIELD(sortcore_layer, properties, sortcore_properties, 8);
FIELD(sortcore_layer, sort, int32_t, 24);
FIELD(sortcore_layer, opacity, float, 28);
FIELD(sortcore_layer, visible, bool, 32);

STRUCT(sortcore_marker, 56);
FIELD(sortcore_marker, id, const char*, 0);
FIELD(sortcore_marker, shape, const char*, 8);
FIELD(sortcore_marker, points, const double*, 16);
FIELD(sortcore_marker, point_count, size_t, 24);
FIELD(sortcore_marker, properties, sortcore_properties, 32);
FIELD(sortcore_marker, layer, int32_t, 48);

STRUCT(sortcore_level, 80);
FIELD(sortcore_level, bounds, sortcore_rect, 0);
FIELD(sortcore_level, pages, const sortcore_page*, 16);
FIELD(sortcore_level, page_count, size_t, 24);
FIELD(sortcore_level, layers, const sortcore_layer*, 32);
FIELD(sortcore_level, layer_count, size_t, 40);
FIELD(sortcore_level, markers, const sortcore_marker*, 48);
FIELD(sortcore_level, marker_count, size_t, 56);
FIELD(sortcore_level, properties, sortcore_properties, 64);

STRUCT(sortcore_state, 112);
FIELD(sortcore_state, id, const char*, 0);
FIELD(sortcore_state, prop, const char*, 8);
FIELD(sortcore_state, animation, const char*, 16);
FIELD(sortcore_state, properties, sortcore_properties, 24);
FIELD(sortcore_state, holder, sortcore_object, 40);
FIELD(sortcore_state, time, int64_t, 48);
FIELD(sortcore_state, duration, int64_t, 56);
FIELD(sortcore_state, position, sortcore_vec3, 64);
FIELD(sortcore_state, solid, sortcore_box, 76);
FIELD(sortcore_state, layer, int32_t, 100);
FIELD(sortcore_state, flip_x, bool, 104);

STRUCT(sortcore_sprite, 56);
FIELD(sortcore_sprite, object, sortcore_object, 0);
FIELD(sortcore_sprite, source, sortcore_rect, 8);
FIELD(sortcore_sprite, at, sortcore_vec2, 24);
FIELD(sortcore_sprite, page, int32_t, 32);
FIELD(sortcore_sprite, part, int32_t, 36);
FIELD(sortcore_sprite, layer, int32_t, 40);
FIELD(sortcore_sprite, opacity, float, 44);
FIELD(sortcore_sprite, tint[2], uint8_t, 50);
FIELD(sortcore_sprite, flip_x, bool, 51);

STRUCT(sortcore_ground, 16);
FIELD(sortcore_ground, object, sortcore_object, 0);
FIELD(sortcore_ground, height, int32_t, 8);

STRUCT(sortcore_part, 88);
FIELD(sortcore_part, solid, sortcore_box, 0);
FIELD(sortcore_part, heights, const uint16_t*, 24);
FIELD(sortcore_part, art, sortcore_rect, 32);
FIELD(sortcore_part, alpha, const uint8_t*, 48);
FIELD(sortcore_part, page, int32_t, 56);
FIELD(sortcore_part, source, sortcore_vec2, 60);
FIELD(sortcore_part, reference, sortcore_vec3, 68);
FIELD(sortcore_part, follows, const struct sortcore_part*, 80);

STRUCT(sortcore_socket, 24);
FIELD(sortcore_socket, name, const char*, 0);
FIELD(sortcore_socket, at, sortcore_vec3, 8);
FIELD(sortcore_socket, part, int32_t, 20);

/* A second declaration with other types would not compile. */
sortcore_world* sortcore_create(void);
void sortcore_destroy(sortcore_world*);
const char* sortcore_error(const sortcore_world*);
const sortcore_property* sortcore_find_property(const sortcore_properties*, const char*);
sortcore_result sortcore_load(sortcore_world*, const void*, size_t);
sortcore_result sortcore_get_level(sortcore_world*, sortcore_level*);
sortcore_result sortcore_add_layer(sortcore_world*, int32_t, int32_t*);
sortcore_result sortcore_show_layer(sortcore_world*, int32_t, bool, float);
sortcore_result sortcore_find(sortcore_world*, const char*, sortcore_object*);
sortcore_result sortcore_get_objects(sortcore_world*, const sortcore_object**, size_t*);
sortcore_result sortcore_get_state(sortcore_world*, sortcore_object, sortcore_state*);
sortcore_result sortcore_add(sortcore_world*, const char*, int32_t, int32_t, int32_t, int32_t,
                             sortcore_object*);
sortcore_result sortcore_remove(sortcore_world*, sortcore_object);
sortcore_result sortcore_move(sortcore_world*, sortcore_object, int32_t, int32_t, int32_t);
sortcore_result sortcore_flip(sortcore_world*, sortcore_object, bool);
sortcore_result sortcore_animate(sortcore_world*, sortcore_object, const char*);
sortcore_result sortcore_set_time(sortcore_world*, sortcore_object, int64_t);
sortcore_result sortcore_advance(sortcore_world*, int32_t);
sortcore_result sortcore_pin(sortcore_world*, sortcore_object, sortcore_object);
sortcore_result sortcore_unpin(sortcore_world*, sortcore_object, sortcore_object);
sortcore_result sortcore_attach(sortcore_world*, sortcore_object, sortcore_object, const char*);
sortcore_result sortcore_detach(sortcore_world*, sortcore_object);
sortcore_result sortcore_get_socket(sortcore_world*, sortcore_object, const char*, sortcore_vec3*);
sortcore_result sortcore_draw_list(sortcore_world*, const sortcore_rect*, const sortcore_sprite**,
                                   size_t*);
sortcore_result sortcore_get_ground(sortcore_world*, int32_t, int32_t, int32_t, sortcore_object,
                                    sortcore_ground*);
sortcore_result sortcore_define(sortcore_world*, const char*, const char*, const sortcore_part*,
                                size_t, const sortcore_socket*, size_t);
