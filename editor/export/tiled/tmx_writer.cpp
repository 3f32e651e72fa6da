#include "export/tiled/tmx_writer.hpp"

#include "export/records.hpp"
#include "model/properties.hpp"
#include "model/tiled_hints.hpp"

#include <QDir>

namespace upstage {
namespace {

const Json* entryOf(const Json* record, QStringView key) {
    const auto* members = record != nullptr ? record->as<Json::Members>() : nullptr;
    return members != nullptr ? findMember(*members, key) : nullptr;
}

QString hintText(const Json* value) {
    return value != nullptr && value->as<QString>() != nullptr ? *value->as<QString>() : QString();
}

} // namespace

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
    const Json::Members shown = hints::removedFrom(properties);
    if (shown.empty()) {
        return;
    }
    open("properties", {});
    for (const auto& [name, value] : shown) {
        open("property", {{"name", name}});
        writeValue(value, findMember(properties, QString(hints::typeOf + name)),
                   hintText(findMember(properties, QString(hints::folderOf + name))));
        close();
    }
    close();
}

void TmxWriter::writeValue(const Json& value, const Json* hint, const QString& folder) {
    const PropertyType type = typeOf(value);
    const PropertyText text = propertyText(value);
    const QString hinted = hintText(entryOf(hint, u"type"));
    const auto* members =
        hinted == u"class" && type == PropertyType::Other ? value.as<Json::Members>() : nullptr;
    const auto* items = hinted == u"list" ? value.as<Json::Array>() : nullptr;
    const bool isHintedText =
        type == PropertyType::String && (hinted == u"file" || hinted == u"color");
    // Tiled has no JSON type and no integer of more than 32 bits, so those values stay text.
    const bool tooLong = type == PropertyType::Int && !std::in_range<qint32>(*value.as<qint64>());
    if (members != nullptr || items != nullptr || isHintedText) {
        add({{"type", hinted}});
    } else if (type != PropertyType::String && type != PropertyType::Other && !tooLong) {
        add({{"type", text.type}});
    }
    if (const QString custom = hintText(entryOf(hint, u"propertytype")); !custom.isEmpty()) {
        add({{"propertytype", custom}});
    }
    const Json* children = entryOf(hint, u"children");
    if (members != nullptr) {
        open("properties", {});
        for (const auto& [name, member] : *members) {
            open("property", {{"name", name}});
            writeValue(member, entryOf(children, name), folder);
            close();
        }
        close();
    } else if (items != nullptr) {
        for (std::size_t index = 0; index < items->size(); ++index) {
            open("item", {});
            writeValue((*items)[index], entryOf(children, QString::number(index)), folder);
            close();
        }
    } else if (isHintedText && hinted == u"file" && !folder.isEmpty() && !text.value.isEmpty() &&
               !text.value.contains(u"://") && QDir::isRelativePath(text.value)) {
        add({{"value", QString()}});
        paths_.emplace_back(bytes_.size() - 1, QDir(folder).filePath(text.value));
    } else {
        add({{"value", type == PropertyType::Object ? QString::number(numbers_.value(text.value))
                                                    : text.value}});
    }
}

ExportFiles::MainWriter TmxWriter::finish() {
    xml_.writeEndDocument();
    return [bytes = bytes_, paths = paths_](const QDir& folder, const ByteSink& sink) {
        qsizetype done = 0;
        for (const auto& [place, path] : paths) {
            sink(QByteArrayView(bytes).first(place).sliced(std::exchange(done, place)));
            sink(folder.relativeFilePath(path).toHtmlEscaped().toUtf8());
        }
        sink(QByteArrayView(bytes).sliced(done));
    };
}

} // namespace upstage
