#include <sortcore.h>

#include "checks.hpp"
#include "conversions.hpp"
#include "defined_props.hpp"
#include "export_reader.hpp"
#include "failure.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>
#include <span>
#include <string>

// The C functions check their pointers, call the World, and turn exceptions into result codes.

using sortcore::capi::World;

struct sortcore_world {
    std::unique_ptr<World> contents = std::make_unique<World>();
    /// Whether memory ran out in the middle of a change.
    bool broken = false;
    std::string message;
    const char* error = "no call has failed";
};

namespace {

sortcore_result failWith(sortcore_world& world, sortcore_result result,
                         const char* message) noexcept {
    try {
        world.error = world.message.assign(message).c_str();
    } catch (const std::bad_alloc&) {
        world.error = "there is no memory left to say why";
    }
    return result;
}

template <typename Call>
sortcore_result catchErrors(sortcore_world* world, Call call) noexcept {
    if (world == nullptr) {
        return SORTCORE_BAD_ARGUMENT;
    }
    try {
        call();
        return SORTCORE_OK;
    } catch (const sortcore::capi::Failure& failure) {
        return failWith(*world, failure.result, failure.what());
    } catch (const std::invalid_argument& error) {
        return failWith(*world, SORTCORE_BAD_ARGUMENT, error.what());
    } catch (const std::exception&) {
        world->error = "there is not enough memory";
        return SORTCORE_OUT_OF_MEMORY;
    }
}

/// Zeroes the outputs, checks that none of them is null, and runs `call(contents)`.
template <typename Call, typename... Outputs>
sortcore_result callWorld(sortcore_world* world, Call call, Outputs*... outputs) noexcept {
    ((outputs != nullptr ? void(*outputs = {}) : void()), ...);
    const sortcore_result result = catchErrors(world, [&] {
        if (world->broken) {
            throw std::bad_alloc();
        }
        sortcore::detail::require(((outputs != nullptr) && ...), "an output pointer is null");
        call(*world->contents);
    });
    if (result == SORTCORE_OUT_OF_MEMORY) {
        world->broken = true;
    }
    return result;
}

std::string_view checkedName(const char* name) {
    sortcore::detail::require(name != nullptr, "a name is null");
    return name;
}

template <typename Item>
void returnList(std::span<const Item> list, const Item** items, size_t* count) {
    *items = list.data();
    *count = list.size();
}

} // namespace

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
        readExport({static_cast<const char*>(json), size}, *loaded);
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
    const auto ask = [&](World& w) {
        *position = sortcore::capi::toC(w.socket(object, checkedName(socket)));
    };
    return callWorld(world, ask, position);
}

sortcore_result sortcore_draw_list(sortcore_world* world, const sortcore_rect* viewport,
                                   const sortcore_sprite** sprites, size_t* count) {
    const auto list = [&](World& w) {
        sortcore::detail::require(viewport != nullptr, "the viewport is null");
        returnList(w.drawList(sortcore::capi::fromC(*viewport)), sprites, count);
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
        sortcore::detail::require(parts != nullptr && (sockets != nullptr || socket_count == 0),
                                  "the pointer to the parts or the sockets is null");
        sortcore::detail::require(std::max(part_count, socket_count) <= sortcore::maxParts,
                                  "a prop can have at most 256 parts and 256 sockets");
        defineAnimation(w.catalogue(), checkedName(prop), checkedName(animation),
                        {parts, part_count}, {sockets, socket_count});
    });
}
// NOLINTEND(readability-identifier-naming)
