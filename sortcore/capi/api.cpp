#include <sortcore.h>

#include "api_calls.hpp"
#include "conversions.hpp"

#include <cstring>

// These are the C functions for levels, objects and drawing. Each only calls the World.

using namespace sortcore::capi;

sortcore_world* sortcore_create() {
    try {
        return new sortcore_world;
    } catch (const std::exception&) {
        return nullptr;
    }
}

void sortcore_destroy(sortcore_world* world) {
    delete world;
}

const char* sortcore_error(const sortcore_world* world) {
    return world != nullptr ? world->error : "the world is null";
}

const sortcore_property* sortcore_find_property(const sortcore_properties* properties,
                                                const char* name) {
    if (properties == nullptr || name == nullptr) {
        return nullptr;
    }
    for (const sortcore_property& property : std::span(properties->items, properties->count)) {
        if (std::strcmp(property.name, name) == 0) {
            return &property;
        }
    }
    return nullptr;
}

sortcore_result sortcore_load(sortcore_world* world, const void* json, size_t size) {
    return catchErrors(world, [&] {
        sortcore::detail::require(json != nullptr, "the pointer to the export is null");
        auto loaded = std::make_unique<World>();
        loaded->load({static_cast<const char*>(json), size}, {});
        world->contents = std::move(loaded);
        world->broken = false;
    });
}

sortcore_result sortcore_get_level(sortcore_world* world, sortcore_level* level) {
    return callWorld(
        world, [&](World& w) { *level = w.level(); }, level);
}

sortcore_result sortcore_add_layer(sortcore_world* world, int32_t sort, int32_t* layer) {
    return callWorld(
        world,
        [&](World& w) {
            *layer = w.addLayer({"", {}, sort, 1, true});
        },
        layer);
}

sortcore_result sortcore_show_layer(sortcore_world* world, int32_t layer, bool visible,
                                    float opacity) {
    return callWorld(world, [&](World& w) { w.showLayer(layer, visible, opacity); });
}

sortcore_result sortcore_find(sortcore_world* world, const char* id, sortcore_object* object) {
    return callWorld(
        world, [&](World& w) { *object = w.find(checkedName(id)); }, object);
}

sortcore_result sortcore_get_objects(sortcore_world* world, const sortcore_object** objects,
                                     size_t* count) {
    return callWorld(
        world, [&](World& w) { returnList(w.objects(), objects, count); }, objects, count);
}

sortcore_result sortcore_get_state(sortcore_world* world, sortcore_object object,
                                   sortcore_state* state) {
    return callWorld(
        world, [&](World& w) { *state = w.state(object); }, state);
}

sortcore_result sortcore_add(sortcore_world* world, const char* prop, int32_t layer, int32_t x,
                             int32_t y, int32_t z, sortcore_object* object) {
    const auto add = [&](World& w) { *object = w.add(checkedName(prop), layer, {x, y, z}); };
    return callWorld(world, add, object);
}

sortcore_result sortcore_remove(sortcore_world* world, sortcore_object object) {
    return callWorld(world, [&](World& w) { w.remove(object); });
}

sortcore_result sortcore_move(sortcore_world* world, sortcore_object object, int32_t x, int32_t y,
                              int32_t z) {
    return callWorld(world, [&](World& w) { w.move(object, {x, y, z}); });
}

sortcore_result sortcore_flip(sortcore_world* world, sortcore_object object, bool flipped) {
    return callWorld(world, [&](World& w) { w.flip(object, flipped); });
}

sortcore_result sortcore_animate(sortcore_world* world, sortcore_object object,
                                 const char* animation) {
    return callWorld(world, [&](World& w) { w.animate(object, animation); });
}

sortcore_result sortcore_set_time(sortcore_world* world, sortcore_object object, int64_t time) {
    return callWorld(world, [&](World& w) { w.setTime(object, time); });
}

sortcore_result sortcore_advance(sortcore_world* world, int32_t milliseconds) {
    return callWorld(world, [&](World& w) { w.advance(milliseconds); });
}

sortcore_result sortcore_pin(sortcore_world* world, sortcore_object behind, sortcore_object front) {
    return callWorld(world, [&](World& w) { w.pin(behind, front); });
}

sortcore_result sortcore_unpin(sortcore_world* world, sortcore_object behind,
                               sortcore_object front) {
    return callWorld(world, [&](World& w) { w.unpin(behind, front); });
}

sortcore_result sortcore_attach(sortcore_world* world, sortcore_object held, sortcore_object holder,
                                const char* socket) {
    return callWorld(world, [&](World& w) { w.attach(held, holder, checkedName(socket)); });
}

sortcore_result sortcore_detach(sortcore_world* world, sortcore_object held) {
    return callWorld(world, [&](World& w) { w.detach(held); });
}

sortcore_result sortcore_get_socket(sortcore_world* world, sortcore_object object,
                                    const char* socket, sortcore_vec3* position) {
    const auto ask = [&](World& w) { *position = toC(w.socket(object, checkedName(socket))); };
    return callWorld(world, ask, position);
}

sortcore_result sortcore_draw_list(sortcore_world* world, const sortcore_rect* viewport,
                                   const sortcore_sprite** sprites, size_t* count) {
    const auto list = [&](World& w) {
        const sortcore::Rect area = fromC(checkedInput(viewport, "the viewport is null"));
        returnList(w.drawList(area), sprites, count);
    };
    return callWorld(world, list, sprites, count);
}

sortcore_result sortcore_get_ground(sortcore_world* world, int32_t x, int32_t y, int32_t z,
                                    sortcore_object ignored, sortcore_ground* ground) {
    return callWorld(
        world,
        [&](World& w) {
            *ground = w.ground({x, y, z}, ignored);
        },
        ground);
}

// NOLINTBEGIN(readability-identifier-naming): these names come from the header.
sortcore_result sortcore_define(sortcore_world* world, const char* prop, const char* animation,
                                const sortcore_part* parts, size_t part_count,
                                const sortcore_socket* sockets, size_t socket_count) {
    return callWorld(world, [&](World& w) {
        w.define(checkedName(prop), checkedName(animation),
                 animationOf({parts, part_count, sockets, socket_count}), false);
    });
}
// NOLINTEND(readability-identifier-naming)

sortcore_result sortcore_redefine(sortcore_world* world, const char* prop, const char* animation,
                                  const sortcore_definition* definition) {
    return callWorld(world, [&](World& w) {
        w.define(checkedName(prop), checkedName(animation),
                 animationOf(checkedInput(definition, "the definition is null")), true);
    });
}

sortcore_result sortcore_free_prop(sortcore_world* world, const char* prop) {
    return callWorld(world, [&](World& w) { w.freeProp(checkedName(prop)); });
}

sortcore_result sortcore_load_at(sortcore_world* world, const void* json, size_t size, int32_t x,
                                 int32_t y, int32_t z, int32_t* level) {
    const auto load = [&](World& w) {
        sortcore::detail::require(json != nullptr, "the pointer to the export is null");
        *level = w.load({static_cast<const char*>(json), size}, {x, y, z});
    };
    return callWorld(world, load, level);
}

sortcore_result sortcore_unload(sortcore_world* world, int32_t level) {
    return callWorld(world, [&](World& w) { w.unload(level); });
}

sortcore_result sortcore_find_in(sortcore_world* world, int32_t level, const char* id,
                                 sortcore_object* object) {
    const auto find = [&](World& w) { *object = w.find(level, checkedName(id)); };
    return callWorld(world, find, object);
}

sortcore_result sortcore_get_cell(sortcore_world* world, int32_t level, int32_t layer, int32_t x,
                                  int32_t z, sortcore_vec2* cell) {
    const auto find = [&](World& w) {
        const sortcore::Cell found = w.cellAt(level, layer, {x, 0, z});
        *cell = {found.column, found.row};
    };
    return callWorld(world, find, cell);
}

sortcore_result sortcore_get_tile(sortcore_world* world, int32_t level, int32_t layer,
                                  int32_t column, int32_t row, sortcore_object* tile) {
    const auto find = [&](World& w) { *tile = w.tileAt(level, layer, {row, column}); };
    return callWorld(world, find, tile);
}

sortcore_result sortcore_set_tile(sortcore_world* world, int32_t level, int32_t layer,
                                  int32_t column, int32_t row, const char* prop, bool flipped,
                                  sortcore_object* tile) {
    const auto set = [&](World& w) {
        *tile = w.setTile(level, layer, {row, column}, prop, flipped);
    };
    return callWorld(world, set, tile);
}

sortcore_result sortcore_get_draw_sizes(sortcore_world* world, const sortcore_vec2** sizes,
                                        size_t* count) {
    const auto list = [&](World& w) { returnList(w.drawSizes(), sizes, count); };
    return callWorld(world, list, sizes, count);
}

sortcore_result sortcore_set_cutting(sortcore_world* world, bool cutting) {
    return callWorld(world, [&](World& w) { w.setCutting(cutting); });
}

sortcore_result sortcore_keep_whole(sortcore_world* world, sortcore_object object, bool whole) {
    return callWorld(world, [&](World& w) { w.keepWhole(object, whole); });
}

sortcore_result sortcore_set_camera(sortcore_world* world, const sortcore_vec2* centre) {
    return callWorld(world, [&](World& w) {
        w.setCamera(centre != nullptr ? std::optional(sortcore::Vec2{centre->x, centre->y})
                                      : std::nullopt);
    });
}

sortcore_result sortcore_get_scrolling(sortcore_world* world, int32_t layer,
                                       sortcore_scrolling* scrolling) {
    const auto ask = [&](World& w) { *scrolling = w.scrolling(layer); };
    return callWorld(world, ask, scrolling);
}

sortcore_result sortcore_update_indices(sortcore_world* world, const sortcore_rect* viewport,
                                        int32_t limit, const sortcore_draw_index** changes,
                                        size_t* count) {
    const auto list = [&](World& w) {
        const sortcore::Rect area = fromC(checkedInput(viewport, "the viewport is null"));
        returnList(w.updateIndices(area, limit), changes, count);
    };
    return callWorld(world, list, changes, count);
}
