#include "body.h"

sortcore_state state_of(sortcore_world* world, sortcore_object object) {
    sortcore_state state;
    check(world, sortcore_get_state(world, object, &state));
    return state;
}

bool has_flag(sortcore_world* world, sortcore_object object, const char* name) {
    const sortcore_state state = state_of(world, object);
    const sortcore_property* flag = sortcore_find_property(&state.properties, name);
    return flag && flag->integer;
}

void body_move(sortcore_world* world, Body* body, int x, int z) {
    sortcore_motion motion;
    check(world, sortcore_move_body(world, body->object, x, body->rise / 4, z, &motion));
    body->grounded = motion.on_floor;
    body->rise = motion.on_floor || motion.hit_ceiling ? 0 : body->rise - 1;
}

void body_show(sortcore_world* world, const Body* body, const char* action, int x, int z) {
    if (sortcore_face(world, body->object, action, x, z) != SORTCORE_OK && x != 0) {
        check(world, sortcore_flip(world, body->object, x < 0));
    }
}
