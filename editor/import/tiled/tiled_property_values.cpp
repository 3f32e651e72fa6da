#include "import/tiled/tiled_property_values.hpp"

#include "formats/record_writer.hpp"
#include "import/tiled/tiled_values.hpp"
#include "model/properties.hpp"
#include "model/tiled_hints.hpp"

#include <QDir>

#include <cmath>
#include <map>

namespace upstage::tiled {
namespace {

constexpr std::size_t maxProperties = 4'096;

double numberIn(const Field& field) {
    const auto* text = field.json().as<QString>();
    if (text == nullptr) {
        return field.number(std::numeric_limits<double>::lowest(),
                            std::numeric_limits<double>::max());
    }
    bool valid = true;
    const double number = text->isEmpty() ? 0 : text->toDouble(&valid);
    if (!valid || !std::isfinite(number)) {
        field.fail(QObject::tr("expected a number, found “%1”").arg(text->left(24)));
    }
    return number;
}

qint64 wholeNumberIn(const Field& field) {
    constexpr double largest = 9e18;
    return qRound64(std::clamp(numberIn(field), -largest, largest));
}

/// Returns the value in the type that JSON would have. XML has only text.
Json plainValueOf(const Field& field, const QString& type) {
    const auto* text = field.json().as<QString>();
    if (type == u"int" || type == u"object") {
        return wholeNumberIn(field);
    }
    if (type == u"float") {
        return numberIn(field);
    }
    if (type == u"bool" && text != nullptr) {
        return text->compare(u"true", Qt::CaseInsensitive) == 0 || *text == u"1";
    }
    return type == u"color" || type == u"file" ? Json(field.text()) : field.json();
}

PropertyValue readTypedValue(const Field& field);

std::vector<PropertyValue> readItems(const Field& list) {
    std::vector<PropertyValue> items;
    for (const Field& item : list.items()) {
        const auto* keys = item.json().as<Json::Members>();
        items.push_back(keys != nullptr ? readTypedValue(item)
                                        : PropertyValue{.plain = item.json()});
    }
    return items;
}

void readValue(const Field& field, PropertyValue& value) {
    value.folder = field.folder().absolutePath();
    if (field.json().as<Json::Members>() != nullptr) {
        value.type = QStringLiteral("class");
        value.children = readPropertyValues(field);
    } else if (field.json().as<Json::Array>() != nullptr) {
        value.type = QStringLiteral("list");
        value.children = readItems(field);
    } else {
        value.plain = plainValueOf(field, value.type);
    }
}

/// Reads a property, an item of a list, or a member of a class in a project.
PropertyValue readTypedValue(const Field& field) {
    Record record(field);
    PropertyValue value{textOf(record, "name"), textOf(record, "type"),
                        textOf(record, "propertytype") + textOf(record, "propertyType"), QString()};
    if (const auto members = record.find("properties")) {
        value.type = QStringLiteral("class");
        value.children = readPropertyValues(*members);
    } else if (const auto items = record.find("items")) {
        readValue(*items, value);
    } else if (const auto stated = record.find("value")) {
        readValue(*stated, value);
    }
    return value;
}

/// Returns the value as a level holds it. Only a colour at the top is tagged as one.
Json valueOf(const PropertyValue& value, const QDir& folder, bool isNested) {
    const auto* text = value.plain.as<QString>();
    if (value.type == u"class") {
        Json::Members members;
        for (const PropertyValue& member : value.children) {
            members.push_back({member.name, valueOf(member, folder, true)});
        }
        return members;
    }
    if (value.type == u"list") {
        return arrayOf(value.children,
                       [&](const PropertyValue& item) { return valueOf(item, folder, true); });
    }
    if (const auto* number = value.plain.as<qint64>();
        number != nullptr && value.type == u"object") {
        return typedValue(PropertyType::Object,
                          *number == 0 ? QString() : QString::number(*number));
    }
    if (const auto number = value.plain.number(); number && value.type == u"float") {
        return *number;
    }
    if (text == nullptr || text->isEmpty()) {
        return value.plain;
    }
    if (value.type == u"file" && value.folder != folder.absolutePath()) {
        return folder.relativeFilePath(QDir(value.folder).filePath(*text));
    }
    return value.type == u"color" && !isNested ? typedValue(PropertyType::Color, *text) : *text;
}

/// Returns what `valueOf` loses of the value's type, as a record. It is empty for most values.
Json::Members typeHintOf(const PropertyValue& value, bool isNested) {
    const bool isLost = value.type == u"class" || value.type == u"list" || value.type == u"file" ||
                        (value.type == u"color" && (isNested || value.plain == Json("")));
    Json::Members children;
    for (std::size_t index = 0; index < value.children.size(); ++index) {
        const PropertyValue& child = value.children[index];
        if (Json::Members hint = typeHintOf(child, true); !hint.empty()) {
            children.push_back(
                {value.type == u"list" ? QString::number(index) : child.name, std::move(hint)});
        }
    }
    return *RecordWriter()
                .addUnlessDefault("type", isLost ? value.type : QString())
                .addUnlessDefault("propertytype", value.customType)
                .addUnlessDefault("children", children)
                .finish()
                .as<Json::Members>();
}

bool namesFile(const PropertyValue& value) {
    return value.type == u"file" || std::ranges::any_of(value.children, namesFile);
}

} // namespace

std::vector<PropertyValue> readPropertyValues(const Field& values, const Json* types) {
    const bool isByName = values.json().as<Json::Members>() != nullptr;
    const std::vector<Field> fields = isByName ? values.entries() : values.items();
    if (fields.size() > maxProperties) {
        values.fail(QObject::tr("too large: one thing may have %1 properties").arg(maxProperties));
    }
    const auto* typeByName = types == nullptr ? nullptr : types->as<Json::Members>();
    std::map<QString, PropertyValue> byName;
    for (const Field& field : fields) {
        if (!isByName) {
            byName[Record(field)["name"].text()] = readTypedValue(field);
            continue;
        }
        const Json* type = typeByName == nullptr ? nullptr : findMember(*typeByName, field.key());
        const QString* word = type == nullptr ? nullptr : type->as<QString>();
        readValue(field, byName[field.key()] = {field.key(), word == nullptr ? QString() : *word});
    }
    std::vector<PropertyValue> sorted;
    sorted.reserve(byName.size());
    for (auto& [name, value] : byName) {
        sorted.push_back(std::move(value));
    }
    return sorted;
}

Json::Members customPropertiesOf(const std::vector<PropertyValue>& values, const QDir& folder) {
    Json::Members properties;
    for (const PropertyValue& value : values) {
        properties.push_back({value.name, valueOf(value, folder, false)});
    }
    const auto addHint = [&](const QString& name, Json hint) {
        if (std::ranges::find(values, name, &PropertyValue::name) == values.end()) {
            properties.push_back({name, std::move(hint)});
        }
    };
    for (const PropertyValue& value : values) {
        if (Json::Members hint = typeHintOf(value, false); !hint.empty()) {
            addHint(hints::typeOf + value.name, std::move(hint));
        }
        if (namesFile(value)) {
            addHint(hints::folderOf + value.name, folder.absolutePath());
        }
    }
    return properties;
}

} // namespace upstage::tiled
