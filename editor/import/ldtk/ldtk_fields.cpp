#include "import/ldtk/ldtk_fields.hpp"

#include "import/record_list.hpp"
#include "model/properties.hpp"

#include <QColor>

#include <limits>

namespace upstage::ldtk {
namespace {

Json fieldValue(const Field& value, const QString& type, const EntityIds& ids) {
    if (value.json() == Json()) {
        return {};
    }
    if (type.startsWith(u"Array<")) {
        const QString itemType = type.mid(type.indexOf(u'<') + 1).section(u'>', 0, 0);
        Json::Array items;
        for (const Field& item : value.items()) {
            items.push_back(fieldValue(item, itemType, ids));
        }
        return items;
    }
    if (type == u"Int") {
        return value.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    }
    if (type == u"Float") {
        constexpr double largest = std::numeric_limits<double>::max();
        return typedValue(PropertyType::Float, value.number(-largest, largest));
    }
    if (type == u"Color") {
        return typedValue(PropertyType::Color, QColor(value.colour()).name());
    }
    if (type == u"EntityRef") {
        Record target(value);
        // An entity of another level has no id here, so the reference keeps its iids.
        if (const QString id = ids.value(target["entityIid"].text()); !id.isEmpty()) {
            return typedValue(PropertyType::Object, id);
        }
    }
    return value.json();
}

} // namespace

Json::Members readFields(Record& owner, const EntityIds& ids) {
    Json::Members properties;
    forEachRecord(owner, "fieldInstances", [&](Record& field) {
        if (const auto value = field.find("__value")) {
            setProperty(properties, field["__identifier"].name(),
                        fieldValue(*value, field["__type"].text(), ids));
        }
    });
    return properties;
}

} // namespace upstage::ldtk
