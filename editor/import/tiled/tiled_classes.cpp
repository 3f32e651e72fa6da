#include "import/tiled/tiled_classes.hpp"

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/project_files.hpp"
#include "import/record_list.hpp"
#include "import/tiled/tiled_values.hpp"
#include "import/unread_keys.hpp"
#include "model/properties.hpp"

namespace upstage::tiled {
namespace {

constexpr int maxClassDepth = 32;
constexpr qint64 maxCopiedMembers = 2'000'000;

/// A map has the values of its enums, and the rest serves Tiled's window.
constexpr QStringView harmlessProjectKeys =
    u"folders extensionsPath automappingRulesFile commands compatibilityVersion id color drawFill "
    u"useAs storageType values valuesAsFlags";

qint64 countOf(const PropertyValue& value) {
    qint64 count = 1;
    for (const PropertyValue& child : value.children) {
        count += countOf(child);
    }
    return count;
}

} // namespace

Classes::Classes(const QString& source, Imported& imported)
    : imported_(imported), path_(findAtOrAbove(source, u".tiled-project")) {
    if (path_.isEmpty()) {
        return;
    }
    imported.inputs << path_;
    const Json json = parseJson(readFile(path_), path_);
    const QDir folder = QFileInfo(path_).dir();
    Record root(Field(json, path_, folder));
    forEachRecord(root, "propertyTypes", [&](Record& type) {
        const QString name = type["name"].text();
        if (const auto members = type.find("members"); textOf(type, "type") == u"class") {
            members_[name] = members ? readPropertyValues(*members) : std::vector<PropertyValue>();
        }
    });
    noteUnreadKeys(root.field(), harmlessProjectKeys, imported);
}

const std::vector<PropertyValue>& Classes::membersOf(const QString& className) const {
    static const std::vector<PropertyValue> none;
    const auto found = members_.find(className);
    return found == members_.end() ? none : found->second;
}

/// Both lists are sorted by name.
void Classes::inherit(std::vector<PropertyValue>& values,
                      const std::vector<PropertyValue>& defaults, bool addsMissing) {
    for (const PropertyValue& usual : defaults) {
        const auto own = std::ranges::lower_bound(values, usual.name, {}, &PropertyValue::name);
        if (own != values.end() && own->name == usual.name) {
            own->type = own->type.isEmpty() && addsMissing ? usual.type : own->type;
            if (own->customType.isEmpty() && own->type == usual.type) {
                own->customType = usual.customType;
            }
            if (own->type == u"class" && usual.type == u"class") {
                inherit(own->children, usual.children, true);
            }
        } else if (addsMissing) {
            copies_ += countOf(usual);
            values.insert(own, usual);
        }
    }
}

void Classes::complete(std::vector<PropertyValue>& values, const Field& item, int depth) {
    if (depth > maxClassDepth || copies_ > maxCopiedMembers) {
        item.fail(QObject::tr("its classes contain themselves, or have too many members"));
    }
    for (PropertyValue& value : values) {
        if (value.type == u"class") {
            if (!value.customType.isEmpty() && !members_.contains(value.customType)) {
                imported_.note(
                    QObject::tr("No Tiled project at or above the map has the class “%1”, "
                                "so the members that keep its defaults are absent.")
                        .arg(value.customType));
            }
            inherit(value.children, membersOf(value.customType), true);
        }
        complete(value.children, item, value.children.empty() ? depth : depth + 1);
    }
}

Json::Members Classes::statedProperties(Record& record, const QString& className) {
    const auto stated = record.find("properties");
    const auto types = record.find("propertytypes");
    if (!stated) {
        return {};
    }
    std::vector<PropertyValue> values =
        readPropertyValues(*stated, types ? &types->json() : nullptr);
    inherit(values, membersOf(className), false);
    complete(values, *stated, 0);
    return customPropertiesOf(values, stated->folder());
}

const Json::Members& Classes::defaultsOf(const QString& className, const Field& item) {
    const auto [known, isNew] = defaults_.try_emplace({className, item.folder().path()});
    if (isNew) {
        std::vector<PropertyValue> values = membersOf(className);
        complete(values, item, 0);
        known->second = customPropertiesOf(values, item.folder());
    }
    return known->second;
}

Json::Members Classes::allProperties(Record& record, const QString& className,
                                     const QString& classKey) {
    Json::Members properties =
        withDefaults(defaultsOf(className, record.field()), statedProperties(record, className));
    addBuiltIn(properties, classKey, className);
    return properties;
}

} // namespace upstage::tiled
