#include "model/kinds.hpp"

#include "model/marker_edits.hpp"
#include "model/properties.hpp"

#include <QSet>

namespace upstage {
namespace {

Json::Members defaultsOf(const ItemKind* kind) {
    Json::Members defaults;
    if (kind != nullptr) {
        for (const KindField& field : kind->fields) {
            setProperty(defaults, field.name, field.value);
        }
    }
    return defaults;
}

Json::Members propDefaultsOf(const Document& document, const QString& id) {
    const Object* object = document.object(id);
    const Prop* prop = object != nullptr ? document.prop(object->prop) : nullptr;
    return prop != nullptr ? prop->properties : Json::Members();
}

} // namespace

std::vector<ItemKind> standardKinds() {
    using Shape = Marker::Shape;
    const Json noTarget = typedValue(PropertyType::Object, QString());
    return {
        {"spawn",
         Shape::Point,
         0xFF7C'E38B,
         "flag",
         {{"who", ""}, {"facing", "right", {"left", "right"}}, {"count", 1}}},
        {"trigger", Shape::Rectangle, 0xFFFF'D54F, "bolt", {{"target", noTarget}, {"once", true}}},
        {"camera stop", Shape::Rectangle, 0xFF6F'C3FF, "camera", {{"until", noTarget}}},
        {"exit", Shape::Rectangle, 0xFFFF'8A80, "door", {{"level", ""}, {"entrance", ""}}}};
}

std::vector<ItemKind> offeredKinds(const LevelSettings& level,
                                   const std::vector<ItemKind>& ofProject) {
    std::vector<ItemKind> kinds = level.kinds;
    std::ranges::copy_if(ofProject, std::back_inserter(kinds), [&](const ItemKind& kind) {
        return !indexByName(level.kinds, kind.name);
    });
    return kinds.empty() ? standardKinds() : kinds;
}

Edits adoptKinds(const Document& document, const std::vector<ItemKind>& ofProject) {
    edit::ChangeSettings changed{document.level().settings};
    changed.settings.kinds = offeredKinds(changed.settings, ofProject);
    return {std::move(changed)};
}

const ItemKind* kindNamedBy(const Json::Members& properties, const std::vector<ItemKind>& kinds) {
    const Json* value = kinds.empty() ? nullptr : findMember(properties, QString(kindProperty));
    const QString* name = value != nullptr ? value->as<QString>() : nullptr;
    const auto index = name != nullptr ? indexByName(kinds, *name) : std::nullopt;
    return index ? &kinds[*index] : nullptr;
}

const ItemKind* kindOf(const Document& document, const QString& id) {
    return kindNamedBy(withDefaults(propDefaultsOf(document, id), ownPropertiesOf(document, id)),
                       document.level().settings.kinds);
}

Json::Members withKindDefaults(const Json::Members& properties,
                               const std::vector<ItemKind>& kinds) {
    const ItemKind* kind = kindNamedBy(properties, kinds);
    return kind != nullptr ? withDefaults(defaultsOf(kind), properties) : properties;
}

Json::Members inheritedPropertiesOf(const Document& document, const QString& id) {
    return withDefaults(defaultsOf(kindOf(document, id)), propDefaultsOf(document, id));
}

QString errorIn(const std::vector<ItemKind>& kinds) {
    QSet<QString> names;
    for (const ItemKind& kind : kinds) {
        if (kind.name.isEmpty() || names.contains(kind.name)) {
            return QObject::tr("each kind needs a name that no other has");
        }
        names.insert(kind.name);
        QSet<QString> fields{QString(), kindProperty};
        for (const KindField& field : kind.fields) {
            if (fields.contains(field.name)) {
                return QObject::tr(
                           "each field of “%1” needs a name of its own, which cannot be “class”")
                    .arg(kind.name);
            }
            fields.insert(field.name);
            if (!field.choices.isEmpty() &&
                !field.choices.contains(plainValue(field.value).toString())) {
                return QObject::tr("the default of “%1” is not one of its choices").arg(field.name);
            }
        }
    }
    return {};
}

} // namespace upstage
