#include "model/properties.hpp"

#include <QColor>

namespace upstage {
namespace {

/// Returns the text of {"type": type, "value": text}.
const QString* taggedText(const Json& value, const char* type) {
    const auto* members = value.as<Json::Members>();
    if (members == nullptr || members->size() != 2) {
        return nullptr;
    }
    const Json* tag = findMember(*members, u"type");
    const Json* text = findMember(*members, u"value");
    return tag != nullptr && text != nullptr && *tag == Json(type) ? text->as<QString>() : nullptr;
}

} // namespace

PropertyType typeOf(const Json& value) {
    if (value.as<bool>() != nullptr) {
        return PropertyType::Bool;
    }
    if (value.number()) {
        return value.as<qint64>() != nullptr ? PropertyType::Int : PropertyType::Float;
    }
    if (value.as<QString>() != nullptr) {
        return PropertyType::String;
    }
    if (taggedText(value, "color") != nullptr) {
        return PropertyType::Color;
    }
    return taggedText(value, "object") != nullptr ? PropertyType::Object : PropertyType::Other;
}

QVariant plainValue(const Json& value) {
    switch (typeOf(value)) {
    case PropertyType::Bool:
        return *value.as<bool>();
    case PropertyType::Int:
        return *value.as<qint64>();
    case PropertyType::Float:
        return *value.number();
    case PropertyType::String:
        return *value.as<QString>();
    case PropertyType::Color:
        return *taggedText(value, "color");
    case PropertyType::Object:
        return *taggedText(value, "object");
    case PropertyType::Other:
        break;
    }
    return {};
}

Json typedValue(PropertyType type, const QVariant& value) {
    switch (type) {
    case PropertyType::Bool:
        return value.toBool();
    case PropertyType::Int:
        return value.toLongLong();
    case PropertyType::Float:
        return qIsFinite(value.toDouble()) ? value.toDouble() : 0.0;
    case PropertyType::Color:
    case PropertyType::Object:
        return Json::Members{
            {QStringLiteral("type"), type == PropertyType::Color ? "color" : "object"},
            {QStringLiteral("value"), value.toString()}};
    case PropertyType::String:
    case PropertyType::Other:
        break;
    }
    return value.toString();
}

std::optional<Json> parsedValue(PropertyType type, const QString& text) {
    bool valid = true;
    QVariant value = text;
    if (type == PropertyType::Int) {
        value = text.trimmed().toLongLong(&valid);
    } else if (type == PropertyType::Float) {
        value = text.trimmed().replace(u',', u'.').toDouble(&valid);
    } else if (type == PropertyType::Color) {
        valid = QColor::isValidColorName(text);
    }
    return valid ? std::optional(typedValue(type, value)) : std::nullopt;
}

void forEachObjectId(Json& value, const std::function<void(QString&)>& visit) {
    const bool isId = typeOf(value) == PropertyType::Object;
    if (auto* items = value.as<Json::Array>()) {
        for (Json& item : *items) {
            forEachObjectId(item, visit);
        }
    } else if (auto* members = value.as<Json::Members>()) {
        for (auto& [name, member] : *members) {
            if (isId && name == u"value") {
                visit(*member.as<QString>());
            } else {
                forEachObjectId(member, visit);
            }
        }
    }
}

void setProperty(Json::Members& properties, const QString& name, const std::optional<Json>& value) {
    const auto found = std::ranges::find(properties, name, &Json::Member::key);
    if (value) {
        Json::Member& member = found == properties.end() ? properties.emplace_back() : *found;
        member = {name, *value};
    } else if (found != properties.end()) {
        properties.erase(found);
    }
}

Json::Members withDefaults(Json::Members defaults, const Json::Members& own) {
    for (const auto& [name, value] : own) {
        setProperty(defaults, name, value);
    }
    return defaults;
}

} // namespace upstage
