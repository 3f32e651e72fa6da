#include "export/tiled/tmx_writer.hpp"

#include "export/records.hpp"
#include "model/properties.hpp"

namespace upstage {

TmxWriter::TmxWriter(const QString& comment, QHash<QString, int> numbers)
    : numbers_(std::move(numbers)) {
    xml_.setAutoFormatting(true);
    xml_.setAutoFormattingIndent(1);
    xml_.writeStartDocument();
    xml_.writeComment(u' ' + comment + u' ');
}

void TmxWriter::open(const char* element, Attributes attributes) {
    xml_.writeStartElement(QLatin1String(element));
    add(attributes);
}

void TmxWriter::add(Attributes attributes) {
    for (const auto& [name, value] : attributes) {
        xml_.writeAttribute(QLatin1String(name), value.toString());
    }
}

void TmxWriter::leaf(const char* element, Attributes attributes) {
    open(element, attributes);
    close();
}

void TmxWriter::properties(const Json::Members& properties) {
    if (properties.empty()) {
        return;
    }
    open("properties", {});
    for (const auto& [name, value] : properties) {
        const PropertyType type = typeOf(value);
        const PropertyText text = propertyText(value);
        open("property", {{"name", name}});
        // Tiled has no JSON type and no integer of more than 32 bits, so those values stay text.
        const bool tooLong =
            type == PropertyType::Int && !std::in_range<qint32>(*value.as<qint64>());
        if (type != PropertyType::String && type != PropertyType::Other && !tooLong) {
            add({{"type", text.type}});
        }
        add({{"value", type == PropertyType::Object ? QString::number(numbers_.value(text.value))
                                                    : text.value}});
        close();
    }
    close();
}

QByteArray TmxWriter::finish() {
    xml_.writeEndDocument();
    return bytes_;
}

} // namespace upstage
