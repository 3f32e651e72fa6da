#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// Parses the JSON of an export into a tree.
namespace sortcore::capi {

/// A parsed JSON value. nlohmann's own tree is not used, because it allocates while it is freed.
/// That would end the game when memory has run out.
struct JsonValue {
    struct Member;
    using Array = std::vector<JsonValue>;
    using Record = std::vector<Member>;

    std::variant<std::monostate, bool, double, std::string, Array, Record> content;
};

struct JsonValue::Member {
    std::string key;
    JsonValue value;
};

/// Throws a Failure with SORTCORE_BAD_EXPORT if the text is not JSON or is past a limit.
JsonValue parseExport(std::string_view json);

/// Returns nothing unless all of `text` is a finite number. The game's locale has no effect.
std::optional<double> parseNumber(const std::string& text);

} // namespace sortcore::capi
