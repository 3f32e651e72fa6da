#include "import/tiled/tiled_map_lists.hpp"

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "import/record_list.hpp"

#include <QDir>
#include <QRegularExpression>

namespace upstage::tiled {

QStringList readMapList(const QString& path) {
    const Json json = parseJson(readFile(path), path);
    const QDir folder = QFileInfo(path).dir();
    Record root(Field(json, path, folder));
    QStringList found;
    if (const auto folders = root.find("folders")) {
        for (const Field& item : folders->items()) {
            found << (item.text().isEmpty() ? folder.path() : item.path());
        }
    }
    forEachRecord(root, "maps", [&](Record& map) { found << map["fileName"].path(); });
    forEachRecord(root, "patterns", [&](Record& pattern) {
        const QRegularExpression names(pattern["regexp"].name());
        if (!names.isValid()) {
            pattern["regexp"].fail(names.errorString());
        }
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name).filter(names)) {
            found << folder.filePath(name);
        }
    });
    return found;
}

} // namespace upstage::tiled
