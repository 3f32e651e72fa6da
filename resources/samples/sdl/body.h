/* A body walks, jumps and falls among the level's shapes. ../love/body.lua does the same. */
#ifndef BODY_H
#define BODY_H

#include "stage.h"

typedef struct Body {
    sortcore_object object;
    /* The upward speed, in quarter pixels for each tick. */
    int rise;
    bool grounded;
} Body;

sortcore_state state_of(sortcore_world* world, sortcore_object object);
/* Returns whether an object has a custom property that is true. */
bool has_flag(sortcore_world* world, sortcore_object object, const char* name);

/* Moves a body over the ground for one tick, and lets it fall. */
void body_move(sortcore_world* world, Body* body, int x, int z);
/* Shows an action in a direction. A prop that has no animation for it only turns. */
void body_show(sortcore_world* world, const Body* body, const char* action, int x, int z);

#endif
