#pragma once

#include <sortcore.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace sortcore::capi {

/// Thrown for a result other than SORTCORE_BAD_ARGUMENT, which is any std::invalid_argument.
struct Failure : std::runtime_error {
    Failure(sortcore_result code, const std::string& message)
        : std::runtime_error(message), result(code) {}

    sortcore_result result;
};

inline std::string inQuotes(std::string_view name) {
    return '"' + std::string(name) + '"';
}

} // namespace sortcore::capi
