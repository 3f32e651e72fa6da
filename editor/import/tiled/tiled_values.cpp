#include "import/tiled/tiled_values.hpp"

#include "import/tiled/tiled_document.hpp"

#include <cmath>
#include <limits>

namespace upstage::tiled {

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
