#pragma once

#include <sortcore.h>

#include <gmock/gmock.h>

#include <span>

#define EXPECT_OK(call) EXPECT_EQ(call, SORTCORE_OK) << sortcore_error(world)

namespace support {

/// Owns a world of the C API, and wraps the calls that tests often make.
class CWorld {
public:
    operator sortcore_world*() const { return world_.get(); }

    sortcore_result load(std::string_view json) const {
        return sortcore_load(*this, json.data(), json.size());
    }

    sortcore_object find(const char* id) const {
        sortcore_object object = 0;
        EXPECT_EQ(sortcore_find(*this, id, &object), SORTCORE_OK) << id;
        return object;
    }

    sortcore_state state(sortcore_object object) const {
        sortcore_state state;
        EXPECT_EQ(sortcore_get_state(*this, object, &state), SORTCORE_OK);
        return state;
    }

    std::span<const sortcore_sprite> drawList(sortcore_rect viewport = {-500, -500, 1000,
                                                                        1000}) const {
        const sortcore_sprite* sprites = nullptr;
        std::size_t count = 0;
        EXPECT_EQ(sortcore_draw_list(*this, &viewport, &sprites, &count), SORTCORE_OK);
        return {sprites, count};
    }

private:
    std::unique_ptr<sortcore_world, void (*)(sortcore_world*)> world_{sortcore_create(),
                                                                      sortcore_destroy};
};

} // namespace support
