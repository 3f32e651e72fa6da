#pragma once

#include "export/export_files.hpp"
#include "model/json.hpp"

#include <QHash>
#include <QVariant>
#include <QXmlStreamWriter>

namespace upstage {

/// Writes the elements of a Tiled map.
class TmxWriter {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QVariant>>;

    /// `numbers` maps each id that a property may name to the number of that object in the map.
    TmxWriter(const QString& comment, QHash<QString, int> numbers);

    void open(const char* element, Attributes attributes);
    void add(Attributes attributes);
    void text(const QString& text) { xml_.writeCharacters(text); }
    void close() { xml_.writeEndElement(); }
    void leaf(const char* element, Attributes attributes);
    void properties(const Json::Members& properties);

    /// Returns what writes the map into a folder.
    ExportFiles::MainWriter finish();
    /// Returns whether characters were left out because XML cannot hold them.
    bool lostText() const { return xml_.hasError(); }

private:
    /// `hint` has the type that the value had in Tiled. `folder` is where its paths start from.
    void writeValue(const Json& value, const Json* hint, const QString& folder);

    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
    QHash<QString, int> numbers_;
    /// The places in `bytes_` that get a path from the map's folder to a file.
    std::vector<std::pair<qsizetype, QString>> paths_;
};

} // namespace upstage
