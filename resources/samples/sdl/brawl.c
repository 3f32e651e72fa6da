#include "brawl.h"

/* An enemy comes for a player within SIGHT, and stops about DISTANCE away. Both are in pixels. */
enum { SIGHT = 100, DISTANCE = 16 };

void brawl_start(Brawl* brawl, sortcore_world* world, sortcore_object player) {
    const sortcore_object* objects = NULL;
    size_t count = 0;
    *brawl = (Brawl){.world = world};
    check(world, sortcore_get_objects(world, &objects, &count));
    for (size_t i = 0; i < count && brawl->enemy_count < MAX_ENEMIES; ++i) {
        if (objects[i] != player && has_flag(world, objects[i], "enemy")) {
            check(world, sortcore_detach(world, objects[i]));
            brawl->enemies[brawl->enemy_count++].body.object = objects[i];
        }
    }
}

Enemy* brawl_find(Brawl* brawl, sortcore_object object) {
    for (int i = 0; i < brawl->enemy_count; ++i) {
        if (brawl->enemies[i].body.object == object) {
            return &brawl->enemies[i];
        }
    }
    return NULL;
}

/* A level without the prop for sparks has none. */
static void add_sparks(Brawl* brawl, sortcore_state at) {
    static const sortcore_vec3 speeds[] = {{2, 0, 0},  {1, 1, 1},   {0, 2, 0},
                                           {-1, 1, 0}, {-2, 0, -1}, {1, 2, -1}};
    size_t next = 0;
    for (int i = 0; i < MAX_SPARKS && next < SDL_arraysize(speeds); ++i) {
        Spark* spark = &brawl->sparks[i];
        if (!spark->object) {
            spark->speed = speeds[next++];
            sortcore_add(brawl->world, "street/spark", at.layer, at.position.x,
                         at.position.y + at.solid.size.y * 2 / 3, at.position.z, &spark->object);
        }
    }
}

void brawl_knock_down(Brawl* brawl, Enemy* enemy) {
    add_sparks(brawl, state_of(brawl->world, enemy->body.object));
    enemy->plight = DOWN;
    body_show(brawl->world, &enemy->body, "down", 0, 0);
}

/* Each enemy makes for a spot of its own, but they walk through each other to get there. */
static void chase(Brawl* brawl, int index, sortcore_vec3 player) {
    Body* body = &brawl->enemies[index].body;
    const sortcore_vec3 at = state_of(brawl->world, body->object).position;
    const int side = at.x < player.x ? -1 : 1;
    const bool sees = SDL_abs(at.x - player.x) + SDL_abs(at.z - player.z) <= SIGHT;
    const int x = sees ? SDL_clamp(player.x + side * (DISTANCE + index % 3 * 7) - at.x, -1, 1) : 0;
    const int z = sees ? SDL_clamp(player.z + index % 3 * 2 - at.z, -1, 1) : 0;
    body_move(brawl->world, body, x, z);
    body_show(brawl->world, body, x != 0 || z != 0 ? "walk" : "idle", sees ? -side : 0, 0);
}

/* An enemy gets up, and a spark goes out, when its animation ends. */
static void follow_endings(Brawl* brawl) {
    const sortcore_object* ended = NULL;
    size_t count = 0;
    check(brawl->world, sortcore_get_ended(brawl->world, &ended, &count));
    for (size_t i = 0; i < count; ++i) {
        Enemy* enemy = brawl_find(brawl, ended[i]);
        if (enemy && enemy->plight == DOWN) {
            enemy->plight = CHASING;
        }
        for (int slot = 0; slot < MAX_SPARKS; ++slot) {
            if (brawl->sparks[slot].object == ended[i]) {
                check(brawl->world, sortcore_remove(brawl->world, ended[i]));
                brawl->sparks[slot].object = 0;
            }
        }
    }
}

void brawl_tick(Brawl* brawl, sortcore_vec3 player) {
    follow_endings(brawl);
    for (int i = 0; i < brawl->enemy_count; ++i) {
        Enemy* enemy = &brawl->enemies[i];
        if (enemy->plight == CHASING) {
            chase(brawl, i, player);
        } else if (enemy->plight != HELD) {
            body_move(brawl->world, &enemy->body, enemy->plight == THROWN ? enemy->flight : 0, 0);
        }
        if (enemy->plight == THROWN && enemy->body.grounded) {
            brawl_knock_down(brawl, enemy);
        }
    }
    for (int i = 0; i < MAX_SPARKS; ++i) {
        const Spark spark = brawl->sparks[i];
        if (spark.object) {
            const sortcore_vec3 at = state_of(brawl->world, spark.object).position;
            check(brawl->world, sortcore_move(brawl->world, spark.object, at.x + spark.speed.x,
                                              at.y + spark.speed.y, at.z + spark.speed.z));
        }
    }
}
