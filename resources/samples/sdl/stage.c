#include "stage.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>

void fail(const char* what, const char* why) {
    fprintf(stderr, "%s: %s\n", what, why);
    exit(2);
}

void check(sortcore_world* world, sortcore_result result) {
    if (result != SORTCORE_OK) {
        fail("sortcore", sortcore_error(world));
    }
}

static SDL_Texture* load_beside(SDL_Renderer* renderer, const char* path, const char* file) {
    int folder = (int)SDL_strlen(path);
    while (folder > 0 && path[folder - 1] != '/' && path[folder - 1] != '\\') {
        --folder;
    }
    char beside[4096];
    SDL_snprintf(beside, sizeof beside, "%.*s%s", folder, path, file);
    SDL_Texture* texture = IMG_LoadTexture(renderer, beside);
    if (!texture) {
        fail(beside, SDL_GetError());
    }
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

Stage stage_load(SDL_Renderer* renderer, const char* path) {
    Stage stage = {.world = sortcore_create()};
    size_t size = 0;
    void* json = SDL_LoadFile(path, &size);
    if (!json || sortcore_load(stage.world, json, size) != SORTCORE_OK) {
        fail(path, json ? sortcore_error(stage.world) : SDL_GetError());
    }
    SDL_free(json);

    check(stage.world, sortcore_get_level(stage.world, &stage.level));
    stage.textures = SDL_calloc(stage.level.page_count, sizeof(SDL_Texture*));
    for (size_t i = 0; i < stage.level.page_count; ++i) {
        stage.textures[i] = load_beside(renderer, path, stage.level.pages[i].file);
    }
    return stage;
}

void stage_draw(const Stage* stage, SDL_Renderer* renderer, sortcore_rect camera) {
    const sortcore_sprite* sprites = NULL;
    size_t count = 0;
    const sortcore_vec2 centre = {camera.x + camera.width / 2, camera.y + camera.height / 2};
    check(stage->world, sortcore_set_camera(stage->world, &centre));
    check(stage->world, sortcore_draw_list(stage->world, &camera, &sprites, &count));
    for (size_t i = 0; i < count; ++i) {
        const sortcore_sprite* s = &sprites[i];
        const SDL_Rect from = {s->source.x, s->source.y, s->source.width, s->source.height};
        const SDL_Rect to = {s->at.x - camera.x, s->at.y - camera.y, from.w, from.h};
        SDL_Texture* texture = stage->textures[s->page];
        SDL_SetTextureColorMod(texture, s->tint[0], s->tint[1], s->tint[2]);
        SDL_SetTextureAlphaMod(texture, (Uint8)(s->opacity * 255));
        SDL_RenderCopyEx(renderer, texture, &from, &to, 0, NULL,
                         s->flip_x ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
}

void stage_free(Stage* stage) {
    for (size_t i = 0; i < stage->level.page_count; ++i) {
        SDL_DestroyTexture(stage->textures[i]);
    }
    SDL_free(stage->textures);
    sortcore_destroy(stage->world);
}
