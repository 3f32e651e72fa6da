/* The player walks, jumps, stands on objects and carries them. ../love/fighter.lua does the same.
 */
#ifndef FIGHTER_H
#define FIGHTER_H

#include "stage.h"

/* The keys that are down during one tick. */
typedef struct Input {
    bool left, right, up, down, jump, grab;
} Input;

/* An object and the space that it takes, whichever way it faces. */
typedef struct Body {
    sortcore_object object;
    int half_width, near_z, far_z, height;
} Body;

typedef enum Pose { IDLE, WALK, JUMP, CARRY, CARRY_WALK, POSE_COUNT } Pose;

typedef struct Fighter {
    sortcore_world* world;
    sortcore_rect bounds;
    Body body;
    /* What it carries. The object is 0 if there is nothing. */
    Body load;
    sortcore_vec3 at;
    /* The upward speed, in quarter pixels for each tick. */
    int rise;
    bool faces_left, grounded, was_grabbing;
    const char* animations[POSE_COUNT];
} Fighter;

Fighter fighter_create(const Stage* stage, const char* id);
void fighter_tick(Fighter* fighter, Input input);

#endif
