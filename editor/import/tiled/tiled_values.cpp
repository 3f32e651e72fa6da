#include "import/tiled/tiled_values.hpp"

#include "import/tiled/tiled_document.hpp"
#include "model/properties.hpp"

#include <cmath>
#include <limits>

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
    return type == u"class" && text != nullptr ? Json(Json::Members()) : field.json();
}

Json taggedValueOf(const Field& field, const QString& type) {
    if (type == u"color" && !field.text().isEmpty()) {
        return typedValue(PropertyType::Color, field.text());
    }
    if (type == u"object") {
        const qint64 number = wholeNumberIn(field);
        return typedValue(PropertyType::Object, number == 0 ? QString() : QString::number(number));
    }
    return plainValueOf(field, type);
}

/// JSON does not state the types of a class's members, so those from XML stay untyped too.
Json::Members readList(const Field& list, Json (*valueOf)(const Field&, const QString&)) {
    std::map<QString, Json> values;
    for (const Field& item : list.items()) {
        Record record(item);
        Json& value = values[record["name"].text()] = QString();
        if (const auto members = record.find("properties")) {
            value = readList(*members, plainValueOf);
        } else if (const auto stated = record.find("value")) {
            value = valueOf(*stated, textOf(record, "type"));
        }
    }
    Json::Members properties;
    for (auto& [name, value] : values) {
        properties.push_back({name, std::move(value)});
    }
    return properties;
}

} // namespace

QString textOf(Record& record, const char* key) {
    const auto field = record.find(key);
    return field ? field->text() : QString();
}

bool flagOf(Record& record, const char* key, bool defaultValue) {
    const auto field = record.find(key);
    return field ? field->boolean() : defaultValue;
}

QPointF pointOf(Record& record, const char* x, const char* y) {
    QPointF point;
    record.read(x, point.rx(), &Field::number, -maxOffset, maxOffset);
    record.read(y, point.ry(), &Field::number, -maxOffset, maxOffset);
    return point;
}

std::optional<QColor> colourOf(Record& record, const char* key) {
    const QString text = textOf(record, key);
    if (text.isEmpty()) {
        return std::nullopt;
    }
    const QColor colour = QColor::fromString(text.startsWith(u'#') ? text : QString(u'#' + text));
    if (!colour.isValid()) {
        record[key].fail(QObject::tr("expected a colour such as “#ff8800”"));
    }
    return colour;
}

Json::Members readProperties(const Field& values, const Json* types) {
    const auto* byName = values.json().as<Json::Members>();
    if ((byName != nullptr ? byName->size() : values.items().size()) > maxProperties) {
        values.fail(QObject::tr("too large: one thing may have %1 properties").arg(maxProperties));
    }
    if (byName == nullptr) {
        return readList(values, taggedValueOf);
    }
    const auto* typeByName = types == nullptr ? nullptr : types->as<Json::Members>();
    Json::Members properties;
    for (const Field& entry : values.entries()) {
        const Json* type = typeByName == nullptr ? nullptr : findMember(*typeByName, entry.key());
        const QString* word = type == nullptr ? nullptr : type->as<QString>();
        properties.push_back(
            {entry.key(), taggedValueOf(entry, word == nullptr ? QString() : *word)});
    }
    std::ranges::sort(properties, {}, &Json::Member::key);
    return properties;
}

Json::Members propertiesOf(Record& record) {
    const auto values = record.find("properties");
    return values ? readProperties(*values, findMember(record.field().members(), u"propertytypes"))
                  : Json::Members();
}

QString classOf(Record& record) {
    const QString name = textOf(record, "class");
    return name.isEmpty() ? textOf(record, "type") : name;
}

void addBuiltIn(Json::Members& properties, const QString& name, const QString& text) {
    if (findMember(properties, name) != nullptr) {
        addBuiltIn(properties, "tiled." + name, text);
    } else if (!text.isEmpty()) {
        properties.push_back({name, text});
    }
}

} // namespace upstage::tiled
