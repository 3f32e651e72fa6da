#pragma once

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

    QByteArray finish();
    /// Returns whether characters were left out because XML cannot hold them.
    bool lostText() const { return xml_.hasError(); }

private:
    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
    QHash<QString, int> numbers_;
};

} // namespace upstage
