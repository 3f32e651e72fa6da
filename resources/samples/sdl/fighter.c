#include "fighter.h"

/* STEP is the highest ledge that the fighter walks up. REACH is how far away it can pick up an
 * object. Both are in pixels. */
enum { STEP = 10, REACH = 10 };

static sortcore_state state_of(sortcore_world* world, sortcore_object object) {
    sortcore_state state;
    check(world, sortcore_get_state(world, object, &state));
    return state;
}

static Body body_of(sortcore_world* world, sortcore_object object) {
    const sortcore_state state = state_of(world, object);
    const int left = state.solid.min.x - state.position.x;
    const int near_z = state.solid.min.z - state.position.z;
    return (Body){object, SDL_max(-left, left + state.solid.size.x), near_z,
                  near_z + SDL_max(state.solid.size.z, 1), SDL_max(state.solid.size.y, 1)};
}

/* Returns the height that a body at `at` must stand at to be clear of everything below its head. */
static int floor_under(sortcore_world* world, Body body, sortcore_vec3 at) {
    const int head = at.y + body.height - 1;
    int highest = 0;
    for (int z = body.near_z; z < body.far_z; ++z) {
        for (int x = -body.half_width; x < body.half_width; ++x) {
            sortcore_ground ground;
            check(world,
                  sortcore_get_ground(world, at.x + x, head, at.z + z, body.object, &ground));
            highest = SDL_max(highest, ground.height);
        }
    }
    return highest;
}

static void step(Fighter* f, int x, int z) {
    const sortcore_vec3 to = {f->at.x + x, f->at.y, f->at.z + z};
    const sortcore_rect area = f->bounds;
    const bool leaves = (x < 0 && to.x < area.x) || (x > 0 && to.x > area.x + area.width) ||
                        (z > 0 && -to.z < area.y) || (z < 0 && -to.z > area.y + area.height);
    if (!leaves && floor_under(f->world, f->body, to) <= to.y + STEP) {
        f->at = to;
    }
}

static void jump_or_fall(Fighter* f, bool jump) {
    if (jump && f->grounded) {
        /* The jump is a little higher than the fighter is tall. */
        f->rise = (int)SDL_ceil(SDL_sqrt(10.0 * f->body.height));
    }
    const int floor = floor_under(f->world, f->body, f->at);
    sortcore_vec3 to = f->at;
    to.y = SDL_max(to.y + f->rise / 4, floor);
    const bool bumps_head = f->rise > 0 && floor_under(f->world, f->body, to) > to.y;
    f->at = bumps_head ? f->at : to;
    f->grounded = f->at.y == floor;
    f->rise = f->grounded || bumps_head ? 0 : f->rise - 1;
}

static bool can_reach(const Fighter* f, Body other, sortcore_vec3 at) {
    return SDL_abs(at.x - f->at.x) <= f->body.half_width + other.half_width + REACH &&
           SDL_abs(at.y - f->at.y) <= REACH && SDL_abs(at.z - f->at.z) <= REACH;
}

static void pick_up(Fighter* f) {
    const sortcore_object* objects = NULL;
    size_t count = 0;
    check(f->world, sortcore_get_objects(f->world, &objects, &count));
    for (size_t i = 0; i < count && !f->load.object; ++i) {
        const sortcore_state state = state_of(f->world, objects[i]);
        const sortcore_property* portable = sortcore_find_property(&state.properties, "portable");
        const Body other = body_of(f->world, objects[i]);
        if (portable && portable->integer && can_reach(f, other, state.position) &&
            sortcore_attach(f->world, other.object, f->body.object, "grip") == SORTCORE_OK) {
            check(f->world, sortcore_flip(f->world, other.object, state.flip_x != f->faces_left));
            f->load = other;
        }
    }
}

static void put_down(Fighter* f) {
    const int ahead = f->body.half_width + f->load.half_width;
    sortcore_vec3 to = {f->at.x + (f->faces_left ? -ahead : ahead), f->at.y, f->at.z};
    to.y = floor_under(f->world, f->load, to);
    if (to.y <= f->at.y + f->body.height && floor_under(f->world, f->load, to) == to.y) {
        check(f->world, sortcore_detach(f->world, f->load.object));
        check(f->world, sortcore_move(f->world, f->load.object, to.x, to.y, to.z));
        f->load.object = 0;
    }
}

Fighter fighter_create(const Stage* stage, const char* id) {
    static const char* const names[POSE_COUNT] = {"idle", "walk", "jump", "carry", "carry-walk"};
    sortcore_world* world = stage->world;
    sortcore_object object = 0;
    check(world, sortcore_find(world, id, &object));
    check(world, sortcore_detach(world, object));
    const sortcore_state state = state_of(world, object);
    Fighter f = {.world = world,
                 .bounds = stage->level.bounds,
                 .body = body_of(world, object),
                 .at = state.position,
                 .faces_left = state.flip_x};
    /* For a pose that the prop lacks, the object keeps the animation that the level gives it. */
    for (int pose = 0; pose < POSE_COUNT; ++pose) {
        const bool known = sortcore_animate(world, object, names[pose]) == SORTCORE_OK;
        f.animations[pose] = known ? names[pose] : state.animation;
    }
    return f;
}

void fighter_tick(Fighter* f, Input input) {
    const int x = input.right - input.left;
    const int z = input.up - input.down;
    for (int pixel = 0; pixel < 2 && x != 0; ++pixel) {
        step(f, x, 0);
        f->faces_left = x < 0;
    }
    if (z != 0) {
        step(f, 0, z);
    }
    jump_or_fall(f, input.jump);
    check(f->world, sortcore_move(f->world, f->body.object, f->at.x, f->at.y, f->at.z));
    check(f->world, sortcore_flip(f->world, f->body.object, f->faces_left));

    if (input.grab && !f->was_grabbing) {
        (f->load.object ? put_down : pick_up)(f);
    }
    f->was_grabbing = input.grab;

    const bool walks = f->grounded && (x != 0 || z != 0);
    const Pose free_pose = f->grounded ? (walks ? WALK : IDLE) : JUMP;
    const Pose pose = f->load.object ? (walks ? CARRY_WALK : CARRY) : free_pose;
    check(f->world, sortcore_animate(f->world, f->body.object, f->animations[pose]));
}
