#include "records.hpp"
#include "world.hpp"

namespace upstage::godot {
namespace {

using Handle = sortcore_object;
using Number = std::int64_t;

bool worked(sortcore_result result) {
    return result == SORTCORE_OK;
}

/// Returns the objects that a function of the C API lists.
template <typename List, typename... Values>
Array objectsFrom(List list, World& world, Values... values) {
    const Handle* objects = nullptr;
    std::size_t count = 0;
    list(world.sorter, values..., &objects, &count);
    return arrayOf(std::span(objects, count));
}

void addLevelMethods(ClassBinding<World>& binding) {
    binding.add({"get_error"}, [](World& w) { return stringOf(sortcore_error(w.sorter)); });
    binding.add({"load", "json"}, [](World& w, const PackedByteArray& json) {
        const std::span bytes = itemsOf(json);
        const void* start = bytes.empty() ? static_cast<const void*>("") : bytes.data();
        return worked(sortcore_load(w.sorter, start, bytes.size()));
    });
    binding.add({"get_level"}, [](World& w) {
        sortcore_level level;
        sortcore_get_level(w.sorter, &level);
        return recordOf(level);
    });
    binding.add({"add_layer"}, [](World& w) {
        std::int32_t layer = 0;
        sortcore_add_layer(w.sorter, SORTCORE_SORT_GRAPH, &layer);
        return Number{layer};
    });
    binding.add({"show_layer", "layer", "visible", "opacity"},
                [](World& w, Number layer, bool visible, double opacity) {
                    return worked(sortcore_show_layer(w.sorter, narrowed(layer), visible,
                                                      static_cast<float>(opacity)));
                });
    binding.add({"define", "prop", "animation", "definition"},
                [](World& w, const String& prop, const String& name, const Dictionary& record) {
                    const Definition owner(record);
                    const sortcore_definition definition = owner.forSorter();
                    return worked(sortcore_redefine(w.sorter, textOf(prop).c_str(),
                                                    textOf(name).c_str(), &definition));
                });
    binding.add({"advance", "milliseconds"}, [](World& w, Number milliseconds) {
        return worked(sortcore_advance(w.sorter, narrowed(milliseconds)));
    });
    binding.add({"get_ended"}, [](World& w) { return objectsFrom(sortcore_get_ended, w); });
    binding.add({"get_objects"}, [](World& w) { return objectsFrom(sortcore_get_objects, w); });
    binding.add({"find", "id"}, [](World& w, const String& id) {
        Handle object = 0;
        sortcore_find(w.sorter, textOf(id).c_str(), &object);
        return object;
    });
}

void addObjectMethods(ClassBinding<World>& binding) {
    binding.add({"add", "prop", "layer", "at"}, [](World& w, const String& prop, Number layer,
                                                   sortcore_vec3 at) {
        Handle object = 0;
        sortcore_add(w.sorter, textOf(prop).c_str(), narrowed(layer), at.x, at.y, at.z, &object);
        return object;
    });
    binding.add({"remove", "object"},
                [](World& w, Handle object) { return worked(sortcore_remove(w.sorter, object)); });
    binding.add({"get_state", "object"}, [](World& w, Handle object) {
        sortcore_state state;
        sortcore_traits traits;
        return worked(sortcore_get_state(w.sorter, object, &state)) &&
                       worked(sortcore_get_traits(w.sorter, object, &traits))
                   ? recordOf(state, traits)
                   : Dictionary();
    });
    binding.add({"move", "object", "to"}, [](World& w, Handle object, sortcore_vec3 to) {
        return worked(sortcore_move(w.sorter, object, to.x, to.y, to.z));
    });
    binding.add({"teleport", "object", "to"}, [](World& w, Handle object, sortcore_vec3 to) {
        return worked(sortcore_teleport(w.sorter, object, to.x, to.y, to.z));
    });
    binding.add({"flip", "object", "flipped"}, [](World& w, Handle object, bool flipped) {
        return worked(sortcore_flip(w.sorter, object, flipped));
    });
    binding.add({"scale", "object", "percent"}, [](World& w, Handle object, Number percent) {
        return worked(sortcore_scale(w.sorter, object, narrowed(percent)));
    });
    binding.add({"animate", "object", "animation"}, [](World& w, Handle object,
                                                       const String& name) {
        const std::string text = textOf(name);
        return worked(sortcore_animate(w.sorter, object, text.empty() ? nullptr : text.c_str()));
    });
    binding.add({"face", "object", "action", "step"}, [](World& w, Handle object,
                                                         const String& action, sortcore_vec3 step) {
        return worked(sortcore_face(w.sorter, object, textOf(action).c_str(), step.x, step.z));
    });
    binding.add({"set_time", "object", "time"}, [](World& w, Handle object, Number time) {
        return worked(sortcore_set_time(w.sorter, object, time));
    });
}

void addRelationMethods(ClassBinding<World>& binding) {
    binding.add({"pin", "behind", "front"}, [](World& w, Handle behind, Handle front) {
        return worked(sortcore_pin(w.sorter, behind, front));
    });
    binding.add({"unpin", "behind", "front"}, [](World& w, Handle behind, Handle front) {
        return worked(sortcore_unpin(w.sorter, behind, front));
    });
    binding.add({"attach", "held", "holder", "socket"},
                [](World& w, Handle held, Handle holder, const String& socket) {
                    return worked(sortcore_attach(w.sorter, held, holder, textOf(socket).c_str()));
                });
    binding.add({"detach", "held"},
                [](World& w, Handle held) { return worked(sortcore_detach(w.sorter, held)); });
    binding.add({"put_down", "held"}, [](World& w, Handle held) {
        bool done = false;
        sortcore_put_down(w.sorter, held, &done);
        return done;
    });
    binding.add({"get_socket", "object", "socket"},
                [](World& w, Handle object, const String& name) {
                    sortcore_vec3 at;
                    return worked(sortcore_get_socket(w.sorter, object, textOf(name).c_str(), &at))
                               ? dictionaryOf({{"position", at}})
                               : Dictionary();
                });
}

void addCollisionMethods(ClassBinding<World>& binding) {
    binding.add({"move_body", "object", "by"}, [](World& w, Handle object, sortcore_vec3 by) {
        sortcore_motion motion;
        return worked(sortcore_move_body(w.sorter, object, by.x, by.y, by.z, &motion))
                   ? recordOf(motion)
                   : Dictionary();
    });
    binding.add({"set_walk", "step", "area"}, [](World& w, Number step, sortcore_rect area) {
        const bool hasArea = area.width > 0 && area.height > 0;
        return worked(sortcore_set_walk(w.sorter, narrowed(step), hasArea ? &area : nullptr));
    });
    binding.add({"get_ground", "at", "ignored"}, [](World& w, sortcore_vec3 at, Handle ignored) {
        sortcore_ground ground;
        sortcore_get_ground(w.sorter, at.x, at.y, at.z, ignored, &ground);
        return Number{ground.height};
    });
    binding.add({"find_overlaps", "min", "size"},
                [](World& w, sortcore_vec3 min, sortcore_vec3 size) {
                    const sortcore_box box{min, size};
                    return objectsFrom(sortcore_find_overlaps, w, &box);
                });
}

} // namespace

void addSorterMethods(ClassBinding<World>& binding) {
    addLevelMethods(binding);
    addObjectMethods(binding);
    addRelationMethods(binding);
    addCollisionMethods(binding);
}

} // namespace upstage::godot
