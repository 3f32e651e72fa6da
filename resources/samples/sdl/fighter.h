/* The player walks, jumps, hits, carries and throws. ../love/fighter.lua does the same. */
#ifndef FIGHTER_H
#define FIGHTER_H

#include "brawl.h"

/* The keys that are down during one tick. */
typedef struct Input {
    bool left, right, up, down, jump, grab, hit;
} Input;

typedef struct Fighter {
    sortcore_world* world;
    Body body;
    /* What it carries or has put down. It is held while `holds` is true, and falls afterwards. */
    Body load;
    bool holds;
    /* The ticks that are left of a blow. */
    int hitting;
    Input last_input;
} Fighter;

Fighter fighter_create(sortcore_world* world, const char* id);
void fighter_tick(Fighter* fighter, Brawl* brawl, Input input);

#endif
