#pragma once

#include "catalogue.hpp"
#include "json_node.hpp"

namespace sortcore::capi {

/// By their ids in the export.
using ExportedProps = std::map<std::string_view, const Prop*>;

/// Reads the shapes and the props into a catalogue that has the pages. `bytes` is the size of the
/// export, which limits what its runs may unpack to.
ExportedProps readProps(const JsonNode& root, std::size_t bytes, Catalogue& catalogue);

/// These read a record's key of that name, or give its default.
sortcore_properties readProperties(const JsonNode& record, Catalogue& catalogue);
Tint readTint(const JsonNode& record);

Vec3 readVec3(const JsonNode& node, std::int32_t limit);

/// What the id in `node` names.
template <typename Value>
const Value& lookUp(const std::map<std::string_view, Value>& values, const JsonNode& node) {
    const auto found = values.find(node.text());
    if (found == values.end()) {
        node.fail("nothing has the id " + inQuotes(node.text()));
    }
    return found->second;
}

} // namespace sortcore::capi
