/* Calls every function of sortcore 0.1, and prints what it is told. Its argument is an export. */
#include <sortcore.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define MUST(function, ...) must(world, function(world, __VA_ARGS__), __LINE__)

static void must(const sortcore_world* world, sortcore_result result, int line) {
    if (result != SORTCORE_OK) {
        fprintf(stderr, "line %d: %s\n", line, sortcore_error(world));
        exit(1);
    }
}

static sortcore_object named(sortcore_world* world, const char* id) {
    sortcore_object object = 0;
    MUST(sortcore_find, id, &object);
    return object;
}

static const char* name_of(sortcore_world* world, sortcore_object object) {
    sortcore_state state;
    if (object == 0) {
        return "nothing";
    }
    MUST(sortcore_get_state, object, &state);
    return state.id[0] != '\0' ? state.id : state.prop;
}

static void print_properties(sortcore_properties properties) {
    for (size_t i = 0; i < properties.count; ++i) {
        const sortcore_property* one =
            sortcore_find_property(&properties, properties.items[i].name);
        printf("  %s: type %d, '%s', %" PRId64 ", %g\n", one->name, one->type, one->text,
               one->integer, one->number);
    }
}

static void print_level(sortcore_world* world) {
    sortcore_level level;
    MUST(sortcore_get_level, &level);
    printf("bounds %d %d %d %d\n", level.bounds.x, level.bounds.y, level.bounds.width,
           level.bounds.height);
    print_properties(level.properties);
    for (const sortcore_page* page = level.pages; page < level.pages + level.page_count; ++page) {
        printf("page %s, %d by %d\n", page->file, page->width, page->height);
    }
    for (size_t i = 0; i < level.layer_count; ++i) {
        const sortcore_layer* layer = &level.layers[i];
        printf("layer %s: sort %d, opacity %g, visible %d\n", layer->name, layer->sort,
               layer->opacity, layer->visible);
        print_properties(layer->properties);
    }
    for (size_t i = 0; i < level.marker_count; ++i) {
        const sortcore_marker* marker = &level.markers[i];
        printf("%s %s on layer %d:", marker->shape, marker->id, marker->layer);
        for (size_t number = 0; number < 2 * marker->point_count; ++number) {
            printf(" %g", marker->points[number]);
        }
        puts("");
        print_properties(marker->properties);
    }
}

static void print_state(sortcore_world* world, sortcore_object object) {
    sortcore_state s;
    MUST(sortcore_get_state, object, &s);
    printf("'%s' is %s on layer %d at %d %d %d, flip %d, held by %s\n", s.id, s.prop, s.layer,
           s.position.x, s.position.y, s.position.z, s.flip_x, name_of(world, s.holder));
    printf("  plays '%s' at %" PRId64 " of %" PRId64 "; solid %d %d %d, %d %d %d\n", s.animation,
           s.time, s.duration, s.solid.min.x, s.solid.min.y, s.solid.min.z, s.solid.size.x,
           s.solid.size.y, s.solid.size.z);
    print_properties(s.properties);
}

static void print_sprites(sortcore_world* world, const char* title, sortcore_rect view) {
    const sortcore_sprite* sprites = NULL;
    size_t count = 0;
    MUST(sortcore_draw_list, &view, &sprites, &count);
    puts(title);
    for (const sortcore_sprite* s = sprites; s < sprites + count; ++s) {
        printf("  %s#%d on %d: page %d, %d %d %d %d to %d %d, flip %d, %02x%02x%02x %g\n",
               name_of(world, s->object), s->part, s->layer, s->page, s->source.x, s->source.y,
               s->source.width, s->source.height, s->at.x, s->at.y, s->flip_x, s->tint[0],
               s->tint[1], s->tint[2], s->opacity);
    }
}

static void print_ground(sortcore_world* world, int32_t x, int32_t z, sortcore_object ignored) {
    sortcore_ground ground;
    MUST(sortcore_get_ground, x, 24, z, ignored, &ground);
    printf("ground at %d %d: %s, %d high\n", x, z, name_of(world, ground.object), ground.height);
}

static void play(sortcore_world* world) {
    const sortcore_rect by_hero = {10, -34, 50, 24};
    const sortcore_object hero = named(world, "hero");
    const sortcore_object load = named(world, "load");
    sortcore_object crate = 0;
    sortcore_vec3 grip;
    print_state(world, load);
    MUST(sortcore_advance, 90);
    MUST(sortcore_get_socket, hero, "grip", &grip);
    printf("grip %d %d %d\n", grip.x, grip.y, grip.z);
    print_state(world, hero);
    print_sprites(world, "second frame", by_hero);

    MUST(sortcore_detach, load);
    MUST(sortcore_remove, load);
    printf("a removed object: %d\n", sortcore_flip(world, load, true));
    MUST(sortcore_add, "all/box", 4, 34, 0, 20, &crate);
    MUST(sortcore_move, hero, 32, 1, 9);
    MUST(sortcore_flip, hero, true);
    MUST(sortcore_animate, hero, "idle");
    MUST(sortcore_set_time, hero, 30);
    print_state(world, hero);
    MUST(sortcore_pin, hero, crate);
    print_sprites(world, "pinned", by_hero);
    MUST(sortcore_unpin, hero, crate);
    print_sprites(world, "unpinned", by_hero);
    print_ground(world, 34, 20, 0);
    print_ground(world, 34, 20, crate);
    print_ground(world, 215, 50, 0);
    MUST(sortcore_attach, crate, hero, "grip");
    print_sprites(world, "held", by_hero);
    MUST(sortcore_show_layer, 7, true, 0.25F);
    print_sprites(world, "shown", (sortcore_rect){255, -105, 10, 10});
}

static void define_a_prop(sortcore_world* world) {
    static const uint16_t heights[] = {3, 0, 5, 7};
    static const uint8_t alpha[] = {255, 0, 255, 255};
    const sortcore_socket socket = {"top", {0, 7, 0}, 0};
    sortcore_part parts[2] = {
        {.solid = {{0, 0, 0}, {2, 0, 2}},
         .heights = heights,
         .art = {0, -9, 2, 9},
         .page = 3,
         .source = {5, 6},
         .reference = {0, 0, 1}},
        {.solid = {{0, 0, 0}, {2, 2, 0}}, .art = {0, -2, 2, 2}, .alpha = alpha}};
    int32_t layer = 0;
    sortcore_object object = 0;
    parts[1].follows = &parts[0];
    MUST(sortcore_add_layer, SORTCORE_SORT_GRAPH, &layer);
    MUST(sortcore_define, "own/post", "still", parts, 2, &socket, 1);
    MUST(sortcore_add, "own/post", layer, 500, 0, 0, &object);
    print_state(world, object);
    print_ground(world, 501, 0, 0);
    print_sprites(world, "defined", (sortcore_rect){490, -20, 20, 30});
}

int main(int argc, char** argv) {
    static char json[1 << 16];
    FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        return 2;
    }
    const size_t size = fread(json, 1, sizeof json, file);
    fclose(file);

    sortcore_world* world = sortcore_create();
    const sortcore_object* objects = NULL;
    sortcore_object nobody = 0;
    size_t count = 0;
    printf("half an export: %d\n", sortcore_load(world, json, size / 2));
    MUST(sortcore_load, json, size);
    printf("no such id: %d\n", sortcore_find(world, "nobody", &nobody));
    printf("no id: %d\n", sortcore_find(world, NULL, &nobody));
    printf("with a reason: %d\n", sortcore_error(world)[0] != '\0');
    MUST(sortcore_get_objects, &objects, &count);
    printf("%zu objects, from %s\n", count, name_of(world, objects[0]));
    print_level(world);
    print_sprites(world, "as loaded", (sortcore_rect){0, -112, 304, 120});
    play(world);
    define_a_prop(world);
    sortcore_destroy(world);
    return 0;
}
