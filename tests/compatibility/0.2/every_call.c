/* Calls every function that came with sortcore 0.2, on its exports of a fight and a stage. */
#include <sortcore.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static sortcore_world* world;

static void ok(sortcore_result result) {
    if (result != SORTCORE_OK) {
        printf("failed: %s\n", sortcore_error(world));
        exit(1);
    }
}

static sortcore_object find(int32_t level, const char* id) {
    sortcore_object object;
    ok(sortcore_find_in(world, level, id, &object));
    return object;
}

static sortcore_state state_of(sortcore_object object) {
    sortcore_state state;
    ok(sortcore_get_state(world, object, &state));
    return state;
}

static void draw(const char* title, sortcore_rect view) {
    const sortcore_sprite* sprites;
    const sortcore_vec2* sizes;
    size_t count;
    ok(sortcore_draw_list(world, &view, &sprites, &count));
    ok(sortcore_get_draw_sizes(world, &sizes, &count));
    printf("%s:", title);
    for (size_t i = 0; i < count; ++i) {
        printf(" %s#%d %d,%d %dx%d;", state_of(sprites[i].object).id, sprites[i].part,
               sprites[i].at.x, sprites[i].at.y, sizes[i].x, sizes[i].y);
    }
    printf("\n");
}

static void fight(void) {
    const sortcore_object hero = find(1, "hero");
    const sortcore_object thug = find(1, "thug");
    const sortcore_object* objects;
    size_t count;
    bool done;
    draw("grapple", (sortcore_rect){-5, -8, 10, 8});
    ok(sortcore_put_down(world, thug, &done));
    printf("put down %d at %d\n", done, state_of(thug).position.x);

    sortcore_traits traits;
    ok(sortcore_animate(world, thug, "down"));
    ok(sortcore_advance(world, 100));
    ok(sortcore_get_ended(world, &objects, &count));
    ok(sortcore_get_traits(world, objects[0], &traits));
    printf("ended %zu: role %d, scale %d, level %d, solid %d, once %d, ended %d\n", count,
           traits.role, traits.scale, traits.level, traits.solid, traits.plays_once, traits.ended);

    sortcore_motion motion;
    ok(sortcore_face(world, hero, "walk", 1, 0));
    ok(sortcore_move_body(world, hero, 100, 0, 0, &motion));
    printf("%s flipped %d to %d, floor %d, on it %d, blocked %d, ceiling %d\n",
           state_of(hero).animation, state_of(hero).flip_x, motion.position.x, motion.floor,
           motion.on_floor, motion.blocked, motion.hit_ceiling);
    ok(sortcore_set_walk(world, 6, NULL));
    ok(sortcore_move_body(world, hero, 6, 0, 0, &motion));
    printf("climbed to %d\n", motion.position.y);

    const sortcore_box box = {{17, 0, 0}, {2, 2, 2}};
    ok(sortcore_teleport(world, hero, 20, 0, 0));
    ok(sortcore_find_overlaps(world, &box, &objects, &count));
    printf("overlaps %zu: %s %s\n", count, state_of(objects[0]).id, state_of(objects[1]).id);

    const sortcore_side* sides;
    ok(sortcore_get_sides(world, &sides, &count));
    sortcore_side side = sides[0];
    printf("sides %zu: %s in front %d\n", count, state_of(side.scenery).id, side.in_front);
    side.in_front = false;
    ok(sortcore_set_sides(world, &side, 1));
    ok(sortcore_scale(world, hero, 200));
    draw("in the grass", (sortcore_rect){18, -4, 4, 2});
}

static void stream(const char* json, size_t size) {
    int32_t level;
    sortcore_vec2 cell;
    sortcore_object tile;
    ok(sortcore_load_at(world, json, size, 100, 0, 0, &level));
    ok(sortcore_unload(world, 1));
    ok(sortcore_get_cell(world, level, 0, 109, -1, &cell));
    ok(sortcore_get_tile(world, level, 0, cell.x, cell.y, &tile));
    printf("level %d, cell %d,%d: %s\n", level, cell.x, cell.y, state_of(tile).prop);

    const sortcore_part part = {.solid = {{0, 0, 0}, {3, 3, 3}}, .art = {0, -6, 3, 6}};
    const sortcore_definition definition = {&part, 1, NULL, 0, SORTCORE_ROLE_SCENERY, true};
    ok(sortcore_redefine(world, "own", "", &definition));
    ok(sortcore_set_tile(world, level, 0, 5, 5, "own", false, &tile));
    printf("tile at %d,%d\n", state_of(tile).position.x, state_of(tile).position.z);

    const sortcore_rect view = {140, 30, 20, 20};
    const sortcore_draw_index* changes;
    size_t count;
    ok(sortcore_update_indices(world, &view, 1, &changes, &count));
    printf("indices %zu: part %d has %d\n", count, changes->part, changes->index);
    ok(sortcore_set_tile(world, level, 0, 5, 5, NULL, false, &tile));
    ok(sortcore_free_prop(world, "own"));
}

static void scroll(void) {
    const sortcore_vec2 centre = {24, -8};
    sortcore_scrolling hills;
    ok(sortcore_set_camera(world, &centre));
    ok(sortcore_get_scrolling(world, 0, &hills));
    printf("hills %.1f,%.1f every %d, moved %d,%d\n", hills.parallax_x, hills.parallax_y,
           hills.repeat.x, hills.shift.x, hills.shift.y);
    draw("scrolled", (sortcore_rect){8, -16, 32, 16});
}

static void cut(void) {
    const sortcore_rect view = {-20, -20, 80, 40};
    const sortcore_sprite* sprites;
    size_t counts[3];
    sortcore_object object;
    ok(sortcore_draw_list(world, &view, &sprites, &counts[0]));
    for (int i = 0; i < 4; ++i) {
        const char* ids[] = {"other-north", "other-east", "other-south", "other-west"};
        ok(sortcore_find(world, ids[i], &object));
        ok(sortcore_keep_whole(world, object, true));
    }
    ok(sortcore_draw_list(world, &view, &sprites, &counts[1]));
    ok(sortcore_set_cutting(world, false));
    ok(sortcore_draw_list(world, &view, &sprites, &counts[2]));
    printf("cut %d, less when kept whole %d, uncut %zu\n", counts[0] > 8,
           counts[1] > 8 && counts[1] < counts[0], counts[2]);
}

static char json[1 << 16];

static size_t load(char** paths, const char* name) {
    size_t size = 0;
    for (; *paths; ++paths) {
        FILE* file = strstr(*paths, name) ? fopen(*paths, "rb") : NULL;
        if (file) {
            size = fread(json, 1, sizeof json, file);
            fclose(file);
        }
    }
    sortcore_destroy(world);
    world = sortcore_create();
    ok(sortcore_load(world, json, size));
    return size;
}

int main(int argc, char** argv) {
    (void)argc;
    const size_t size = load(argv, "fight.game.json");
    fight();
    stream(json, size);
    load(argv, "stage.game.json");
    scroll();
    load(argv, "cut.game.json");
    cut();
    sortcore_destroy(world);
    return 0;
}
