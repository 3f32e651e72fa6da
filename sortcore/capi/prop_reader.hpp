#pragma once

#include "json_node.hpp"
#include "world.hpp"

#include <map>
#include <string_view>

// Reads the shapes, props and properties of an export.
namespace sortcore::capi {

/// The props by their ids in the export.
using ExportedProps = std::map<std::string_view, const Prop*>;

/// Reads the shapes and the props into a level that already has the pages. `bytes` is the size
/// of the export, which limits what its runs may unpack to.
ExportedProps readProps(const JsonNode& root, std::size_t bytes, LoadedLevel& level,
                        const World& world);

/// These read the keys "properties" and "tint" of a record. They return a default if it is missing.
sortcore_properties readProperties(const JsonNode& record, Catalogue& catalogue);
Tint readTint(const JsonNode& record);

Vec3 readVec3(const JsonNode& node, std::int32_t limit);

/// Returns the value that the id in `node` names.
template <typename Value>
const Value& lookUp(const std::map<std::string_view, Value>& values, const JsonNode& node) {
    const auto found = values.find(node.text());
    if (found == values.end()) {
        node.fail("nothing has the id " + inQuotes(node.text()));
    }
    return found->second;
}

} // namespace sortcore::capi
