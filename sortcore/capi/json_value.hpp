#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sortcore::capi {

/// A parsed export. nlohmann's own tree allocates while it is freed, and so would end the game
/// where memory has run out.
struct JsonValue {
    struct Member;
    using Array = std::vector<JsonValue>;
    using Record = std::vector<Member>;

    std::variant<std::monostate, bool, double, std::string, Array, Record> held;
};

struct JsonValue::Member {
    std::string key;
    JsonValue value;
};

/// Throws a Failure with SORTCORE_BAD_EXPORT.
JsonValue parseExport(std::string_view json);

/// Nothing unless all of `text` is a finite number. The game's locale plays no part.
std::optional<double> numberIn(const std::string& text);

} // namespace sortcore::capi
