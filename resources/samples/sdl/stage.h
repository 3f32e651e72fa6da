/* Shows an exported level. This file and stage.c are all that a game needs to draw one. */
#ifndef STAGE_H
#define STAGE_H

#include <SDL.h>
#include <sortcore.h>

typedef struct Stage {
    sortcore_world* world;
    sortcore_level level;
    /* There is one for each page of the level. */
    SDL_Texture** textures;
} Stage;

/* Prints the reason and ends the program. */
void fail(const char* what, const char* why);
/* Calls `fail` if `result` is an error. */
void check(sortcore_world* world, sortcore_result result);

Stage stage_load(SDL_Renderer* renderer, const char* path);
void stage_draw(const Stage* stage, SDL_Renderer* renderer, sortcore_rect camera);
void stage_free(Stage* stage);

#endif
