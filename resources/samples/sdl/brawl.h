/* Enemies crowd the player, fall and get up, and sparks fly. ../love/brawl.lua does the same. */
#ifndef BRAWL_H
#define BRAWL_H

#include "body.h"

enum { MAX_ENEMIES = 64, MAX_SPARKS = 64 };

typedef enum Plight { CHASING, DOWN, HELD, THROWN } Plight;

/* An enemy is an object that has the property "enemy". */
typedef struct Enemy {
    Body body;
    Plight plight;
    /* Its speed along x while it is thrown. */
    int flight;
} Enemy;

typedef struct Spark {
    /* It is 0 while the slot is free. */
    sortcore_object object;
    sortcore_vec3 speed;
} Spark;

typedef struct Brawl {
    sortcore_world* world;
    Enemy enemies[MAX_ENEMIES];
    int enemy_count;
    Spark sparks[MAX_SPARKS];
} Brawl;

void brawl_start(Brawl* brawl, sortcore_world* world, sortcore_object player);
/* Returns NULL if the object is no enemy. */
Enemy* brawl_find(Brawl* brawl, sortcore_object object);
void brawl_knock_down(Brawl* brawl, Enemy* enemy);
void brawl_tick(Brawl* brawl, sortcore_vec3 player);

#endif
