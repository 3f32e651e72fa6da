#pragma once

#include "formats/field.hpp"

/// Reads the values of Tiled's custom properties, with their types.
namespace upstage::tiled {

struct PropertyValue {
    /// The name is empty for an item of a list.
    QString name;
    /// One of Tiled's types, such as "int" or "class". JSON leaves it out for a class's members.
    QString type;
    /// The name of its enum or class.
    QString customType;
    /// The value, unless it is a class or a list.
    Json plain;
    /// The members of a class, or the items of a list.
    std::vector<PropertyValue> children;
    /// The folder of the file that states it. A path starts from there.
    QString folder;
};

/// Reads a list of properties, and sorts it by name. Before Tiled 1.2 they were an object of values
/// and an object of types. Throws FileError.
std::vector<PropertyValue> readPropertyValues(const Field& values, const Json* types = nullptr);

/// Returns the custom properties of a level for these values, with the hints that restore their
/// types. Paths start from `folder`. A reference to an object holds that object's number.
Json::Members customPropertiesOf(const std::vector<PropertyValue>& values, const QDir& folder);

} // namespace upstage::tiled
