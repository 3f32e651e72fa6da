#include "import/tiled/tiled_xml.hpp"

#include "formats/conflict_markers.hpp"
#include "formats/file_error.hpp"

#include <QSet>
#include <QXmlStreamReader>

#include <cmath>
#include <utility>

namespace upstage::tiled {
namespace {

constexpr int maxElementDepth = 200;

/// Text that is not a number stays text, so that the reader can refuse it.
Json numberFrom(QStringView text) {
    bool valid = false;
    if (const qint64 whole = text.toLongLong(&valid); valid) {
        return whole;
    }
    const double number = text.toDouble(&valid);
    return valid && std::isfinite(number) ? Json(number) : Json(text.toString());
}

Json attributeValue(const QString& key, QStringView text) {
    static const QStringList flags{"visible", "locked", "infinite", "repeatx", "repeaty"};
    static const QSet<QString> numbers{"id",
                                       "gid",
                                       "firstgid",
                                       "x",
                                       "y",
                                       "width",
                                       "height",
                                       "rotation",
                                       "opacity",
                                       "offsetx",
                                       "offsety",
                                       "parallaxx",
                                       "margin",
                                       "parallaxy",
                                       "tilewidth",
                                       "tileheight",
                                       "tilecount",
                                       "spacing",
                                       "columns",
                                       "tileid",
                                       "duration",
                                       "hexsidelength",
                                       "skewx",
                                       "skewy",
                                       "parallaxoriginx",
                                       "parallaxoriginy",
                                       "probability"};
    const bool isFlag = flags.contains(key);
    if (!isFlag && !numbers.contains(key)) {
        return text.toString();
    }
    if (text.isEmpty()) {
        return {};
    }
    Json number = numberFrom(text);
    if (isFlag && (number.number() == 1.0 || text == u"true")) {
        return true;
    }
    return isFlag && (number.number() == 0.0 || text == u"false") ? Json(false) : number;
}

Json onLine(Json value, int line) {
    value.setLine(line);
    return value;
}

Json* memberOf(Json& record, QStringView key) {
    Json::Members& members = *record.as<Json::Members>();
    const auto found = std::ranges::find(members, key, &Json::Member::key);
    return found == members.end() ? nullptr : &found->value;
}

void put(Json& record, const QString& key, Json value) {
    if (Json* old = memberOf(record, key)) {
        *old = std::move(value);
    } else {
        record.as<Json::Members>()->push_back({key, std::move(value)});
    }
}

void append(Json& record, const QString& key, Json item) {
    if (Json* list = memberOf(record, key); list == nullptr || list->as<Json::Array>() == nullptr) {
        put(record, key, onLine(Json::Array(), item.line()));
    }
    memberOf(record, key)->as<Json::Array>()->push_back(std::move(item));
}

void moveMember(Json& from, QStringView key, Json& to, const QString& newKey) {
    if (Json* value = memberOf(from, key)) {
        put(to, newKey, std::exchange(*value, {}));
    }
}

/// Keeps what is left of an element that JSON does not have, so that the reader can note it.
void keepRest(Json& child, const QString& name, Json& parent) {
    for (auto& [key, value] : *child.as<Json::Members>()) {
        if (value != Json()) {
            put(parent, name + u'.' + key, std::move(value));
        }
    }
}

Json cornersFrom(Json& polygon) {
    Json::Array corners;
    const Json* points = memberOf(polygon, u"points");
    const QString* text = points == nullptr ? nullptr : points->as<QString>();
    const int line = polygon.line();
    for (const QString& pair :
         text == nullptr ? QStringList() : text->simplified().split(u' ', Qt::SkipEmptyParts)) {
        corners.push_back(
            onLine(Json::Members{{"x", onLine(numberFrom(pair.section(u',', 0, 0)), line)},
                                 {"y", onLine(numberFrom(pair.section(u',', 1)), line)}},
                   line));
    }
    return onLine(std::move(corners), line);
}

/// Moves the contents of a child element that is no record in Tiled's JSON.
void flattenChild(Json& parent, const QString& name, Json child) {
    if (name == u"properties" || name == u"wangsets") {
        moveMember(child, name, parent, name);
    } else if (name == u"terraintypes") {
        moveMember(child, u"terrains", parent, "terrains");
    } else if (name == u"animation") {
        moveMember(child, u"frames", parent, name);
    } else if (name == u"data") {
        for (const QString key : {"encoding", "compression", "data", "chunks"}) {
            moveMember(child, key, parent, key);
        }
    } else if (name == u"image") {
        moveMember(child, u"source", parent, "image");
        moveMember(child, u"width", parent, "imagewidth");
        moveMember(child, u"height", parent, "imageheight");
        moveMember(child, u"trans", parent, "transparentcolor");
        moveMember(child, u"data", parent, "imagedata");
    } else if (name == u"polygon" || name == u"polyline") {
        put(parent, name, cornersFrom(child));
        put(child, "points", {});
    } else if (name == u"ellipse" || name == u"point" || name == u"capsule") {
        put(parent, name, true);
    } else {
        put(parent, u'<' + name + u'>', true);
        return;
    }
    keepRest(child, name, parent);
}

/// Moves a child element to the place that it has in Tiled's JSON.
void addChild(Json& parent, const QString& parentName, const QString& name, Json child) {
    const int line = child.line();
    const bool single = (name == u"objectgroup" && parentName == u"tile") ||
                        ((name == u"tileset" || name == u"object") && parentName == u"template") ||
                        name == u"tileoffset" || name == u"grid" || name == u"text";
    if (single) {
        put(parent, name, std::move(child));
    } else if (name == u"layer" || name == u"objectgroup" || name == u"imagelayer" ||
               name == u"group") {
        put(child, "type", onLine(name == u"layer" ? QString("tilelayer") : name, line));
        append(parent, "layers", std::move(child));
    } else if (name == u"tile" && parentName != u"tileset") {
        const Json* gid = memberOf(child, u"gid");
        append(parent, "data", gid == nullptr ? Json(0) : *gid);
    } else if (name == u"tileset" || name == u"tile" || name == u"object" || name == u"chunk" ||
               name == u"wangset" || name == u"wangcolor" || name == u"wangtile" ||
               name == u"terrain" || name == u"frame") {
        append(parent, name + u's', std::move(child));
    } else if (name == u"property") {
        append(parent, "properties", std::move(child));
    } else if (name == u"item") {
        append(parent, "items", std::move(child));
    } else {
        flattenChild(parent, name, std::move(child));
    }
}

void addText(Json& record, const QString& name, const QString& text) {
    const auto lacks = [&](QStringView key) { return memberOf(record, key) == nullptr; };
    const Json value = onLine(text, record.line());
    if (name == u"text") {
        put(record, name, value);
    } else if ((name == u"property" || name == u"item") && lacks(u"value") &&
               lacks(u"properties") && lacks(u"items")) {
        put(record, "value", value);
    } else if ((name == u"data" || name == u"chunk") && !QStringView(text).trimmed().isEmpty()) {
        put(record, "data", value);
    }
}

Json readElement(QXmlStreamReader& xml, const QString& path, int depth) {
    const auto line = static_cast<int>(xml.lineNumber());
    if (depth > maxElementDepth) {
        throw FileError(
            path, QObject::tr("elements are nested more than %1 deep").arg(maxElementDepth), line);
    }
    const QString name = xml.name().toString();
    Json::Members attributes;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        const QString key = attribute.name().toString();
        attributes.push_back({key, onLine(attributeValue(key, attribute.value()), line)});
    }
    Json record = onLine(std::move(attributes), line);
    QString text;
    while (xml.readNext() != QXmlStreamReader::EndElement && !xml.hasError()) {
        if (xml.isStartElement()) {
            const QString childName = xml.name().toString();
            addChild(record, name, childName, readElement(xml, path, depth + 1));
        } else if (xml.isCharacters()) {
            text += xml.text();
        }
    }
    addText(record, name, text);
    return record;
}

} // namespace

Json parseXml(const QByteArray& text, const QString& path) {
    // A part of a merge conflict can be well-formed XML, so the markers are always checked.
    refuseConflictMarkers(text, path);
    QXmlStreamReader xml(text);
    Json root;
    if (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        root = readElement(xml, path, 1);
        put(root, "type", onLine(name, root.line()));
    }
    while (!xml.atEnd()) {
        xml.readNext();
    }
    if (xml.hasError()) {
        throw FileError(path, QObject::tr("not valid XML: %1").arg(xml.errorString()),
                        static_cast<int>(xml.lineNumber()));
    }
    return root;
}

} // namespace upstage::tiled
