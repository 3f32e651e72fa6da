#include "import/tiled/tiled_import.hpp"

#include "formats/files.hpp"
#include "import/tiled/tiled_level.hpp"
#include "import/tiled/tiled_map_lists.hpp"
#include "import/tiled/tiled_props.hpp"
#include "import/tiled/tiled_readers.hpp"
#include "model/properties.hpp"

namespace upstage {
namespace tiled {
namespace {

/// Returns the grid of the maps that the tileset seems to be made for.
TileGrid likelyGridOf(const Tileset& set) {
    if (set.isometricCell) {
        return {.kind = TileGrid::Kind::Isometric, .size = *set.isometricCell};
    }
    // A cell of size 0 makes each image of a collection get its origin at its foot.
    return {.size = set.sheet ? set.tileSize : QSize(0, 0)};
}

void convertTemplate(const Field& root, const QString& name, Sources& sources, Imported& result) {
    const MapObject object = readTemplate(root, sources);
    if (!object.tile) {
        root.fail(QObject::tr("the template is not of a tile, so it has no art; import a map "
                              "that uses it"));
    }
    Prop prop = PropMaker(likelyGridOf(*object.tile->set), result).propOf(object);
    prop.name = name;
    prop.properties = withDefaults(prop.properties, allPropertiesOf(object));
    result.sets.push_back({.key = name, .props = {prop}});
}

} // namespace
} // namespace tiled

namespace {

Imported importTiled(const QString& path, const VoxelOptions& /*options*/) {
    using FileKind = tiled::Sources::Kind;
    Imported result;
    tiled::Sources sources(path, result);
    const QString stem = tiled::plainName(stemOf(path));
    const QString name = stem.isEmpty() ? QStringLiteral("tiles") : stem;
    sources.open(path, [&](const Field& root, FileKind kind) {
        if (kind == FileKind::Map) {
            tiled::convertMap(tiled::readMap(root, sources), result);
            Json::Members& properties = result.levels.back().level.settings.properties;
            properties = withDefaults(tiled::placeInWorld(path, result), properties);
        } else if (kind == FileKind::Tileset) {
            const tiled::Tileset& set = sources.tilesetOf(root, name);
            if (!set.missingFileError.isEmpty()) {
                root.fail(set.missingFileError);
            }
            tiled::PropMaker(tiled::likelyGridOf(set), result).addAllTiles(set);
        } else {
            tiled::convertTemplate(root, name, sources, result);
        }
    });
    return result;
}

bool isTiledJson(const Json::Members& root) {
    return findMember(root, u"tilewidth") != nullptr ||
           (findMember(root, u"type") != nullptr && findMember(root, u"object") != nullptr);
}

} // namespace

ImportFormat tiledFormat() {
    return {.program = "Tiled",
            .filterName = QObject::tr("Tiled"),
            .endings = {".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json"},
            .recognisesJson = isTiledJson,
            .contents = ImportFormat::Contents::MapsOrArt,
            .mapEndings = {".tmx", ".tmj"},
            .listEndings = {".world", ".tiled-project"},
            .readList = tiled::readMapList,
            .read = importTiled};
}

} // namespace upstage
