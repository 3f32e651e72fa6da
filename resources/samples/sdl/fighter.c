#include "fighter.h"

/* REACH is how far the fighter's arms reach, in pixels. */
enum { REACH = 14, TICKS_OF_BLOW = 12, THROW_SPEED = 2, THROW_RISE = 16 };

Fighter fighter_create(sortcore_world* world, const char* id) {
    Fighter f = {.world = world};
    check(world, sortcore_find(world, id, &f.body.object));
    check(world, sortcore_detach(world, f.body.object));
    return f;
}

/* Lists what is within reach in front of the fighter. */
static size_t find_in_reach(const Fighter* f, const sortcore_object** objects) {
    const sortcore_state state = state_of(f->world, f->body.object);
    sortcore_box box = state.solid;
    size_t count = 0;
    box.min.x -= state.flip_x ? REACH : 0;
    box.min.z -= REACH / 2;
    box.size.x += REACH;
    box.size.z += REACH;
    check(f->world, sortcore_find_overlaps(f->world, &box, objects, &count));
    return count;
}

static void pick_up(Fighter* f, Brawl* brawl) {
    const sortcore_object* objects = NULL;
    const size_t count = find_in_reach(f, &objects);
    const bool faces_left = state_of(f->world, f->body.object).flip_x;
    for (size_t i = 0; i < count && !f->holds; ++i) {
        Enemy* enemy = brawl_find(brawl, objects[i]);
        const bool was_flipped = state_of(f->world, objects[i]).flip_x;
        if (enemy ? enemy->plight != CHASING : !has_flag(f->world, objects[i], "portable")) {
            continue;
        }
        if (sortcore_attach(f->world, objects[i], f->body.object, enemy ? "grapple" : "grip") ==
            SORTCORE_OK) {
            f->load = (Body){.object = objects[i]};
            f->holds = true;
            if (enemy) {
                enemy->plight = HELD;
                body_show(f->world, &f->load, "grappled", -1, 0);
            } else {
                check(f->world, sortcore_flip(f->world, objects[i], was_flipped != faces_left));
            }
        }
    }
}

static void let_go(Fighter* f, Brawl* brawl, bool throws) {
    bool done = false;
    Enemy* enemy = brawl_find(brawl, f->load.object);
    check(f->world, sortcore_put_down(f->world, f->load.object, &done));
    f->holds = !done;
    if (done && enemy) {
        f->load.object = 0;
        enemy->plight = throws ? THROWN : CHASING;
        enemy->flight = state_of(f->world, f->body.object).flip_x ? -THROW_SPEED : THROW_SPEED;
        enemy->body.rise = throws ? THROW_RISE : 0;
        body_show(f->world, &enemy->body, throws ? "thrown" : "idle", -enemy->flight, 0);
    }
}

static void hit(Fighter* f, Brawl* brawl) {
    const sortcore_object* objects = NULL;
    const size_t count = find_in_reach(f, &objects);
    for (size_t i = 0; i < count; ++i) {
        Enemy* enemy = brawl_find(brawl, objects[i]);
        if (enemy && enemy->plight == CHASING) {
            brawl_knock_down(brawl, enemy);
            return;
        }
        if (has_flag(f->world, objects[i], "door")) {
            const bool is_open = SDL_strcmp(state_of(f->world, objects[i]).animation, "open") == 0;
            check(f->world, sortcore_animate(f->world, objects[i], is_open ? "close" : "open"));
            return;
        }
    }
}

static const char* action_of(const Fighter* f, Brawl* brawl, bool walks) {
    if (f->holds) {
        return brawl_find(brawl, f->load.object) ? "grapple" : walks ? "carry-walk" : "carry";
    }
    return f->hitting > 0 ? "hit" : !f->body.grounded ? "jump" : walks ? "walk" : "idle";
}

void fighter_tick(Fighter* f, Brawl* brawl, Input input) {
    const int x = input.right - input.left;
    const int z = input.up - input.down;
    if (input.jump && f->body.grounded) {
        /* The jump is a little higher than the fighter is tall. */
        const int height = state_of(f->world, f->body.object).solid.size.y;
        f->body.rise = (int)SDL_ceil(SDL_sqrt(10.0 * height));
    }
    body_move(f->world, &f->body, 2 * x, z);
    if (f->load.object && !f->holds) {
        body_move(f->world, &f->load, 0, 0);
    }

    const bool grabs = input.grab && !f->last_input.grab;
    const bool hits = input.hit && !f->last_input.hit;
    f->last_input = input;
    f->hitting = hits ? TICKS_OF_BLOW : SDL_max(f->hitting - 1, 0);
    if (f->holds && (grabs || hits)) {
        let_go(f, brawl, hits);
    } else if (hits) {
        hit(f, brawl);
    } else if (grabs) {
        pick_up(f, brawl);
    }
    const bool walks = f->body.grounded && (x != 0 || z != 0);
    body_show(f->world, &f->body, action_of(f, brawl, walks), x, z);
}
