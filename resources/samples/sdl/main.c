/* Plays an export of Upstage. Arrows or WASD walk, Space jumps, E grabs, X hits and throws. */
#include "fighter.h"

#include <SDL_image.h>
#include <inttypes.h>
#include <stdio.h>

enum { WIDTH = 400, HEIGHT = 240, SCALE = 3, TICKS_A_SECOND = 60 };

typedef struct Game {
    SDL_Renderer* renderer;
    /* The picture at its true size. The window shows it enlarged. */
    SDL_Texture* canvas;
    Stage stage;
    Fighter fighter;
    Brawl brawl;
    int ticks;
} Game;

static void tick(Game* game, Input input) {
    fighter_tick(&game->fighter, &game->brawl, input);
    brawl_tick(&game->brawl, state_of(game->stage.world, game->fighter.body.object).position);
    /* Two ticks of 17 ms and one of 16 keep time with 60 a second. */
    const int milliseconds = ++game->ticks % 3 == 0 ? 16 : 17;
    check(game->stage.world, sortcore_advance(game->stage.world, milliseconds));
}

/* Returns the start of a view that is centred on `target` but stays within the level. */
static int follow(int target, int view, int start, int length) {
    return length < view ? start - (view - length) / 2
                         : SDL_clamp(target - view / 2, start, start + length - view);
}

static sortcore_rect draw(Game* game) {
    const sortcore_rect area = game->stage.level.bounds;
    const sortcore_vec3 at = state_of(game->stage.world, game->fighter.body.object).position;
    const sortcore_rect camera = {
        follow(at.x, WIDTH, area.x, area.width),
        follow(-(at.y / 2 + at.z) - HEIGHT / 6, HEIGHT, area.y, area.height), WIDTH, HEIGHT};
    SDL_SetRenderTarget(game->renderer, game->canvas);
    SDL_SetRenderDrawColor(game->renderer, 51, 51, 68, 255);
    SDL_RenderClear(game->renderer);
    stage_draw(&game->stage, game->renderer, camera);
    return camera;
}

static Input read_keyboard(void) {
    const Uint8* down = SDL_GetKeyboardState(NULL);
    return (Input){down[SDL_SCANCODE_LEFT] || down[SDL_SCANCODE_A],
                   down[SDL_SCANCODE_RIGHT] || down[SDL_SCANCODE_D],
                   down[SDL_SCANCODE_UP] || down[SDL_SCANCODE_W],
                   down[SDL_SCANCODE_DOWN] || down[SDL_SCANCODE_S],
                   down[SDL_SCANCODE_SPACE],
                   down[SDL_SCANCODE_E],
                   down[SDL_SCANCODE_X]};
}

static void play(Game* game) {
    Uint64 done = SDL_GetTicks64() * TICKS_A_SECOND / 1000;
    /* A tap may be over before the next tick looks at the keyboard. */
    Input tapped = {0};
    for (;;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            const bool pressed = event.type == SDL_KEYDOWN && !event.key.repeat;
            const SDL_Scancode key = pressed ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDL_SCANCODE_ESCAPE) {
                return;
            }
            tapped.jump |= key == SDL_SCANCODE_SPACE;
            tapped.grab |= key == SDL_SCANCODE_E;
            tapped.hit |= key == SDL_SCANCODE_X;
        }
        /* After a stall, the game slows down and does not leap ahead. */
        const Uint64 due = SDL_GetTicks64() * TICKS_A_SECOND / 1000;
        for (int steps = 0; done < due && steps < 6; ++done, ++steps) {
            Input input = read_keyboard();
            input.jump |= tapped.jump;
            input.grab |= tapped.grab;
            input.hit |= tapped.hit;
            tapped = (Input){0};
            tick(game, input);
        }
        done = due;
        draw(game);
        SDL_SetRenderTarget(game->renderer, NULL);
        SDL_RenderClear(game->renderer);
        SDL_RenderCopy(game->renderer, game->canvas, NULL, NULL);
        SDL_RenderPresent(game->renderer);
        SDL_Delay(1);
    }
}

static void save_picture(SDL_Renderer* renderer, const char* folder, int number) {
    char path[4096];
    SDL_snprintf(path, sizeof path, "%s/%d.png", folder, number);
    SDL_Surface* copy = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 24, SDL_PIXELFORMAT_RGB24);
    if (!copy ||
        SDL_RenderReadPixels(renderer, NULL, copy->format->format, copy->pixels, copy->pitch) ||
        IMG_SavePNG(copy, path)) {
        fail(path, SDL_GetError());
    }
    SDL_FreeSurface(copy);
}

static void print_objects(sortcore_world* world) {
    const sortcore_object* objects = NULL;
    size_t count = 0;
    check(world, sortcore_get_objects(world, &objects, &count));
    for (size_t i = 0; i < count; ++i) {
        const sortcore_state s = state_of(world, objects[i]);
        printf("%s\t%d\t%d\t%d\t%d\t%d\t%s\t%" PRId64 "\t%s\n", s.id, s.position.x, s.position.y,
               s.position.z, s.flip_x, s.holder != 0, s.animation, s.time, s.prop);
    }
}

/* Each line of a script has a number of ticks and the keys to hold: L, R, U, D, J, G, H, or - for
 * none. After each line, the picture is saved and the camera and the objects are printed. */
static void replay(Game* game, const char* path, const char* folder) {
    FILE* script = fopen(path, "r");
    if (!script) {
        fail(path, "cannot be read");
    }
    int ticks = 0;
    char keys[8];
    for (int line = 0; fscanf(script, "%d %7s%*[^\n]", &ticks, keys) == 2; ++line) {
        const Input input = {SDL_strchr(keys, 'L'), SDL_strchr(keys, 'R'), SDL_strchr(keys, 'U'),
                             SDL_strchr(keys, 'D'), SDL_strchr(keys, 'J'), SDL_strchr(keys, 'G'),
                             SDL_strchr(keys, 'H')};
        for (int i = 0; i < ticks; ++i) {
            tick(game, input);
        }
        const sortcore_rect camera = draw(game);
        save_picture(game->renderer, folder, line);
        printf("%d\t%d\n", camera.x, camera.y);
        print_objects(game->stage.world);
    }
    fclose(script);
}

int main(int argc, char** argv) {
    if (argc != 3 && argc != 5) {
        fail("Usage", "upstage-sample NAME.game.json PLAYER_ID [SCRIPT PICTURE_FOLDER]");
    }
    const bool replaying = argc == 5;
    SDL_Window* window = NULL;
    Game game = {0};
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) ||
        SDL_CreateWindowAndRenderer(WIDTH * SCALE, HEIGHT * SCALE,
                                    replaying ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE, &window,
                                    &game.renderer)) {
        fail("SDL", SDL_GetError());
    }
    SDL_SetWindowTitle(window, "Upstage in C: arrows walk, Space jumps, E grabs, X hits");
    SDL_RenderSetLogicalSize(game.renderer, WIDTH, HEIGHT);
    SDL_RenderSetIntegerScale(game.renderer, SDL_TRUE);
    game.canvas = SDL_CreateTexture(game.renderer, SDL_PIXELFORMAT_ARGB8888,
                                    SDL_TEXTUREACCESS_TARGET, WIDTH, HEIGHT);
    game.stage = stage_load(game.renderer, argv[1]);
    game.fighter = fighter_create(game.stage.world, argv[2]);
    brawl_start(&game.brawl, game.stage.world, game.fighter.body.object);
    if (replaying) {
        replay(&game, argv[3], argv[4]);
    } else {
        play(&game);
    }
    stage_free(&game.stage);
    SDL_DestroyTexture(game.canvas);
    SDL_DestroyRenderer(game.renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
