#pragma once

#include "checks.hpp"
#include "failure.hpp"
#include "world.hpp"

#include <memory>
#include <new>
#include <span>
#include <string>

// Helps the C functions to check their pointers and turn exceptions into result codes.

struct sortcore_world {
    std::unique_ptr<sortcore::capi::World> contents = std::make_unique<sortcore::capi::World>();
    /// Whether memory ran out in the middle of a change.
    bool broken = false;
    std::string message;
    const char* error = "no call has failed";
};

namespace sortcore::capi {

inline sortcore_result failWith(sortcore_world& world, sortcore_result result,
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
    } catch (const Failure& failure) {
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
        detail::require(((outputs != nullptr) && ...), "an output pointer is null");
        call(*world->contents);
    });
    if (result == SORTCORE_OUT_OF_MEMORY) {
        world->broken = true;
    }
    return result;
}

inline std::string_view checkedName(const char* name) {
    detail::require(name != nullptr, "a name is null");
    return name;
}

/// Returns what an input points to.
template <typename Input>
const Input& checkedInput(const Input* input, const char* message) {
    detail::require(input != nullptr, message);
    return *input;
}

template <typename Item>
void returnList(std::span<const Item> list, const Item** items, size_t* count) {
    *items = list.data();
    *count = list.size();
}

} // namespace sortcore::capi
