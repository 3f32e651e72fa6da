/* A program that knows nothing of Upstage but the header. */
#include <sortcore.h>

#include <stdio.h>

#ifdef __cplusplus
#error "This must be compiled as C."
#endif

int main(void) {
    sortcore_world* world = sortcore_create();
    const sortcore_part card = {.solid = {{-5, 0, 0}, {10, 30, 0}}, .art = {-5, -30, 10, 30}};
    int32_t layer = 0;
    sortcore_object near_one = 0;
    sortcore_object far_one = 0;
    const sortcore_sprite* sprites = NULL;
    size_t count = 0;
    if (sortcore_load(world, "{", 1) != SORTCORE_BAD_EXPORT ||
        sortcore_add_layer(world, SORTCORE_SORT_GRAPH, &layer) ||
        sortcore_define(world, "card", "", &card, 1, NULL, 0) ||
        sortcore_add(world, "card", layer, 0, 0, 0, &near_one) ||
        sortcore_add(world, "card", layer, 2, 0, 5, &far_one) ||
        sortcore_draw_list(world, &(sortcore_rect){-50, -50, 100, 100}, &sprites, &count)) {
        puts(sortcore_error(world));
        return 1;
    }
    const bool sorted = count == 2 && sprites[0].object == far_one && sprites[1].object == near_one;
    sortcore_destroy(world);
    return sorted ? 0 : 1;
}
