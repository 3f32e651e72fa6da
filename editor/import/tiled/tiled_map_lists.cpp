#include "import/tiled/tiled_map_lists.hpp"

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "import/record_list.hpp"
#include "import/tiled/tiled_geometry.hpp"
#include "import/tiled/tiled_values.hpp"
#include "import/unread_keys.hpp"

#include <QDir>
#include <QRegularExpression>

namespace upstage::tiled {
namespace {

constexpr QStringView harmlessWorldKeys =
    u"type onlyShowAdjacentMaps width height mapWidth mapHeight gridWidth gridHeight";

struct WorldMap {
    QString path;
    QPoint place;
};

/// The two numbers that a pattern captures from a file's name give the map's place.
void addMatchingMaps(Record& pattern, std::vector<WorldMap>& maps) {
    const QRegularExpression names(pattern["regexp"].name());
    if (!names.isValid()) {
        pattern["regexp"].fail(names.errorString());
    }
    QPointF step(1, 1);
    pattern.read("multiplierX", step.rx(), &Field::number, -maxOffset, maxOffset);
    pattern.read("multiplierY", step.ry(), &Field::number, -maxOffset, maxOffset);
    const QPointF offset = pointOf(pattern, "offsetX", "offsetY");
    const QDir& folder = pattern.field().folder();
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
        if (const QRegularExpressionMatch match = names.match(name); match.hasMatch()) {
            const QPointF place(match.captured(1).toInt() * step.x(),
                                match.captured(2).toInt() * step.y());
            maps.push_back({folder.filePath(name), nearestPixel(place + offset)});
        }
    }
}

std::vector<WorldMap> readWorldMaps(Record& root) {
    std::vector<WorldMap> maps;
    forEachRecord(root, "maps", [&](Record& map) {
        maps.push_back({map["fileName"].path(), nearestPixel(pointOf(map, "x", "y"))});
    });
    forEachRecord(root, "patterns", [&](Record& pattern) { addMatchingMaps(pattern, maps); });
    return maps;
}

Json::Members placeIn(const QString& world, const QString& map, Imported& imported) {
    const Json json = parseJson(readFile(world), world);
    const QDir folder = QFileInfo(world).dir();
    Record root(Field(json, world, folder));
    for (const auto& [path, place] : readWorldMaps(root)) {
        if (QFileInfo(path) == QFileInfo(map)) {
            imported.inputs << world;
            noteUnreadKeys(root.field(), harmlessWorldKeys, imported);
            return {{"world", stemOf(world)}, {"worldX", place.x()}, {"worldY", place.y()}};
        }
    }
    return {};
}

} // namespace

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
    for (const WorldMap& map : readWorldMaps(root)) {
        found << map.path;
    }
    return found;
}

Json::Members placeInWorld(const QString& map, Imported& imported) {
    constexpr int searchedFolders = 3;
    QDir folder = QFileInfo(map).absoluteDir();
    for (int count = 0; count < searchedFolders && (count == 0 || folder.cdUp()); ++count) {
        for (const QString& name : folder.entryList({"*.world"}, QDir::Files, QDir::Name)) {
            try {
                if (Json::Members place = placeIn(folder.filePath(name), map, imported);
                    !place.empty()) {
                    return place;
                }
            } catch (const FileError& error) {
                // Other programs use this ending too.
                imported.note(error.message());
            }
        }
    }
    return {};
}

} // namespace upstage::tiled
