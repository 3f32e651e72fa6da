#pragma once

#include "formats/byte_sink.hpp"

#include <QString>

#include <map>

/// Writes the HTML of the export for the web. sortcore/bindings/web/player/ has its script.
namespace upstage {

inline constexpr const char* webPageSignature = R"(<meta name="generator" content="upstage-web">)";

struct WebPage {
    QString title;
    /// The bytes of each atlas page, by its file name.
    std::map<QString, QByteArray> images;
    QByteArray script;
};

/// `game` gives the JSON of a game export. The page holds everything, and fetches nothing.
void writeWebPage(const WebPage& page, const ByteSource& game, const ByteSink& sink);

} // namespace upstage
