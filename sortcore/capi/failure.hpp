#pragma once

#include <sortcore.h>

#include <stdexcept>
#include <string>
#include <string_view>

// Carries a result code from inside the library to the C functions.
namespace sortcore::capi {

/// An error with a result code. For SORTCORE_BAD_ARGUMENT, throw std::invalid_argument instead.
struct Failure : std::runtime_error {
    Failure(sortcore_result code, const std::string& message)
        : std::runtime_error(message), result(code) {}

    sortcore_result result;
};

inline std::string inQuotes(std::string_view name) {
    return '"' + std::string(name) + '"';
}

} // namespace sortcore::capi
