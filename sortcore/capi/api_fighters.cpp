#include <sortcore.h>

#include "api_calls.hpp"
#include "conversions.hpp"

// These are the C functions for fighters and collision. Each only calls the World.

using namespace sortcore::capi;

sortcore_result sortcore_get_traits(sortcore_world* world, sortcore_object object,
                                    sortcore_traits* traits) {
    const auto ask = [&](World& w) { *traits = w.traits(object); };
    return callWorld(world, ask, traits);
}

sortcore_result sortcore_face(sortcore_world* world, sortcore_object object, const char* action,
                              int32_t x, int32_t z) {
    return callWorld(world, [&](World& w) { w.face(object, checkedName(action), {x, 0, z}); });
}

sortcore_result sortcore_get_ended(sortcore_world* world, const sortcore_object** objects,
                                   size_t* count) {
    const auto list = [&](World& w) { returnList(w.ended(), objects, count); };
    return callWorld(world, list, objects, count);
}

sortcore_result sortcore_scale(sortcore_world* world, sortcore_object object, int32_t percent) {
    return callWorld(world, [&](World& w) { w.scale(object, percent); });
}

sortcore_result sortcore_get_sides(sortcore_world* world, const sortcore_side** sides,
                                   size_t* count) {
    const auto list = [&](World& w) { returnList(w.sides(), sides, count); };
    return callWorld(world, list, sides, count);
}

sortcore_result sortcore_set_sides(sortcore_world* world, const sortcore_side* sides,
                                   size_t count) {
    return callWorld(world, [&](World& w) {
        sortcore::detail::require(sides != nullptr || count == 0,
                                  "the pointer to the sides is null");
        w.setSides({sides, count});
    });
}

sortcore_result sortcore_teleport(sortcore_world* world, sortcore_object object, int32_t x,
                                  int32_t y, int32_t z) {
    return callWorld(world, [&](World& w) { w.teleport(object, {x, y, z}); });
}

sortcore_result sortcore_move_body(sortcore_world* world, sortcore_object object, int32_t x,
                                   int32_t y, int32_t z, sortcore_motion* motion) {
    const auto move = [&](World& w) { *motion = w.moveBody(object, {x, y, z}); };
    return callWorld(world, move, motion);
}

sortcore_result sortcore_set_walk(sortcore_world* world, int32_t step, const sortcore_rect* area) {
    return callWorld(world, [&](World& w) {
        w.setWalk(step != -1 ? std::optional(step) : std::nullopt,
                  area != nullptr ? std::optional(fromC(*area)) : std::nullopt);
    });
}

sortcore_result sortcore_put_down(sortcore_world* world, sortcore_object held, bool* done) {
    const auto putDown = [&](World& w) { *done = w.putDown(held); };
    return callWorld(world, putDown, done);
}

sortcore_result sortcore_find_overlaps(sortcore_world* world, const sortcore_box* box,
                                       const sortcore_object** objects, size_t* count) {
    const auto list = [&](World& w) {
        const auto [min, size] = checkedInput(box, "the box is null");
        sortcore::detail::require(
            sortcore::detail::within(fromC(min), 2 * sortcore::maxCoordinate) &&
                sortcore::detail::within(fromC(size), 4 * sortcore::maxCoordinate),
            "the box is outside the world");
        returnList(w.overlaps({fromC(min), fromC(min) + fromC(size)}), objects, count);
    };
    return callWorld(world, list, objects, count);
}
