#pragma once

#include <functional>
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

/// An item of a layer's "tiles" or "tileRuns". A large world has millions, so they are never kept.
struct TileItem {
    std::size_t layer = 0;
    bool isRun = false;
    std::size_t index = 0;
    JsonValue value;
};

/// Returns the tree without its tile items, and gives those to `visit` as they are read. Throws a
/// Failure with SORTCORE_BAD_EXPORT if the text is not JSON or is past a limit.
JsonValue parseExport(std::string_view json, const std::function<void(const TileItem&)>& visit);

/// Returns nothing unless all of `text` is a finite number. The game's locale has no effect.
std::optional<double> parseNumber(const std::string& text);

} // namespace sortcore::capi
