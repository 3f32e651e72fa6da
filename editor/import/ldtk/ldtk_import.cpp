#include "import/ldtk/ldtk_import.hpp"

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/spelling_hint.hpp"
#include "import/ldtk/ldtk_background.hpp"
#include "import/ldtk/ldtk_entities.hpp"
#include "import/ldtk/ldtk_harmless_keys.hpp"
#include "import/ldtk/ldtk_tiles.hpp"
#include "import/ldtk/ldtk_values.hpp"
#include "import/record_list.hpp"
#include "import/unread_keys.hpp"
#include "model/game_camera.hpp"
#include "model/properties.hpp"

namespace upstage {
namespace ldtk {
namespace {

enum class LayerType : std::uint8_t { Entities, IntGrid, Tiles, AutoLayer };
constexpr std::array layerTypeWords{"Entities", "IntGrid", "Tiles", "AutoLayer"};

class ProjectReader {
public:
    explicit ProjectReader(const QString& path)
        : path_(path), folder_(QFileInfo(path).dir()), project_(path) {}

    Imported read() {
        const Json json = parseJson(readFile(path_), path_);
        Record root(Field(json, path_, folder_));
        project_.readDefinitions(root["defs"]);
        root.read("defaultGridSize", grid_, &Field::integer, 1, maxCellSize);
        forEachRecord(root, "levels", [&](Record& level) { addLevel(level, {}); });
        forEachRecord(root, "worlds", [&](Record& world) {
            const QString name = world["identifier"].name();
            forEachRecord(world, "levels", [&](Record& level) { addLevel(level, name); });
        });
        if (project_.imported.levels.empty()) {
            root.field().fail(QObject::tr("the project has no levels"));
        }
        noteUnreadKeys(root.field(), harmlessKeys, project_.imported);
        return std::move(project_.imported);
    }

private:
    void addLevel(Record& listed, const QString& world) {
        const auto iid = listed.find("iid");
        const QString key = iid ? iid->name() : QString::number(listed["uid"].integer(0, maxUid));
        if (keys_.contains(key)) {
            listed.field().fail(QObject::tr("another level has the same iid"));
        }
        keys_.insert(key);
        const QString name = listed["identifier"].name();
        // Levels of different worlds may have the same name.
        project_.imported.levels.push_back(
            {key, world.isEmpty() || name.startsWith(world) ? name : QString(world + u'-' + name),
             listed.find("layerInstances") || !listed.find("externalRelPath")
                 ? readLevel(listed, world)
                 : readLevelFile(listed["externalRelPath"], world)});
    }

    Level readLevelFile(const Field& named, const QString& world) {
        const QString path = named.path();
        const QString real = QFileInfo(path).canonicalFilePath();
        if (!QFileInfo(path).isFile()) {
            named.fail(QObject::tr("the level's file %1 is missing%2")
                           .arg(QDir::toNativeSeparators(path), spellingHintFor(path)));
        }
        if (real == QFileInfo(path_).canonicalFilePath() || files_.contains(real)) {
            named.fail(QObject::tr("leads back to %1, which has been read already")
                           .arg(QDir::toNativeSeparators(path)));
        }
        files_.insert(real);
        project_.imported.inputs << path;
        const Json json = parseJson(readFile(path), path);
        // Paths in a level's file are relative to the project, not to that file.
        Record record(Field(json, path, folder_));
        Level level = readLevel(record, world);
        noteUnreadKeys(record.field(), harmlessKeys, project_.imported);
        return level;
    }

    Level readLevel(Record& record, const QString& world) {
        const QSize size(record["pxWid"].integer(1, maxPixelOffset),
                         record["pxHei"].integer(1, maxPixelOffset));
        const EntityIds ids = entityIdsOf(record);
        Level level{{.bounds = QRect({0, 0}, size),
                     .view = View::TopDown,
                     .grid = {.size = {grid_, grid_}},
                     .properties = withDefaults(builtInPropertiesOf(record, world),
                                                readFields(record, ids))}};
        const Field layers = record["layerInstances"];
        QSet<QString> sources;
        for (const Field& item : layers.items()) {
            Record layer(item);
            addLayer(layer, ids, level.layers);
            if (sources.contains(level.layers.back().settings.source)) {
                item.fail(QObject::tr("the level has this layer twice"));
            }
            sources.insert(level.layers.back().settings.source);
        }
        if (Layer background = readBackground(record, size, project_.art);
            !background.objects.empty()) {
            level.layers.push_back(std::move(background));
        }
        if (usesCamera(level)) {
            level.settings.parallaxOrigin = cameraCentreOf(*level.settings.bounds);
        }
        std::ranges::reverse(level.layers);
        return level;
    }

    Json::Members builtInPropertiesOf(Record& level, const QString& world) const {
        Json::Members properties{{"level", level["identifier"].name()}};
        if (!world.isEmpty()) {
            properties.push_back({"world", world});
        }
        for (const char* key : {"worldX", "worldY", "worldDepth"}) {
            if (const auto value = level.find(key)) {
                properties.push_back({key, value->integer(-maxUid, maxUid)});
            }
        }
        if (!project_.enums.empty()) {
            properties.push_back({"enums", project_.enums});
        }
        return properties;
    }

    /// Adds a layer below the others.
    void addLayer(Record& record, const EntityIds& ids, std::vector<Layer>& layers) {
        Layer layer{{.name = record["__identifier"].name(),
                     .sort = SortMode::Fixed,
                     .source = QString::number(record["layerDefUid"].integer(0, maxUid))}};
        record.read("visible", layer.settings.visible, &Field::boolean);
        record.read("__opacity", layer.settings.opacity, &Field::number, 0.0, 1.0);
        QPoint offset;
        record.read("__pxTotalOffsetX", offset.rx(), &Field::integer, -maxPixelOffset,
                    maxPixelOffset);
        record.read("__pxTotalOffsetY", offset.ry(), &Field::integer, -maxPixelOffset,
                    maxPixelOffset);
        const LayerDefinition& definition = project_.layerDefinition(record["layerDefUid"]);
        layer.settings.parallax = {std::min(1 - definition.parallax.x(), sortcore::maxParallax),
                                   std::min(1 - definition.parallax.y(), sortcore::maxParallax)};
        if (layer.settings.hasParallax() && definition.parallaxScales) {
            project_.imported.note(
                QObject::tr(
                    "The layer “%1” has its parallax, but not the scaling that goes with it.")
                    .arg(layer.settings.name));
        }
        if (record["__type"].choice<LayerType>(layerTypeWords) == LayerType::Entities) {
            readEntities(record, offset, ids, project_, layer);
        } else {
            readTiles(record, offset, project_, layer);
            std::map<Cell, Tile> values = readValues(record, layer.settings, project_);
            // Like LDtk, the level shows the values only if the layer has no tileset.
            if (!record.find("__tilesetDefUid")) {
                layer.tiles = std::move(values);
            } else if (!values.empty()) {
                Layer& hidden = layers.emplace_back(Layer{layer.settings});
                hidden.settings.name += u" (values)";
                hidden.settings.source += u" values";
                hidden.settings.visible = false;
                hidden.settings.offset = atHeight(offset);
                hidden.tiles = std::move(values);
            }
        }
        layers.push_back(std::move(layer));
    }

    QString path_;
    QDir folder_;
    Project project_;
    int grid_ = 16;
    QSet<QString> keys_;
    QSet<QString> files_;
};

} // namespace
} // namespace ldtk

namespace {

Imported importLdtk(const QString& path, const VoxelOptions& /*options*/) {
    return ldtk::ProjectReader(path).read();
}

bool isLdtkJson(const Json::Members& root) {
    return findMember(root, u"defs") != nullptr && findMember(root, u"jsonVersion") != nullptr;
}

} // namespace

ImportFormat ldtkFormat() {
    return {.program = "LDtk",
            .filterName = QObject::tr("LDtk"),
            .endings = {".ldtk"},
            .recognisesJson = isLdtkJson,
            .indirectEndings = {".ldtkl"},
            .indirectAdvice = QObject::tr("is one level of an LDtk project; import the .ldtk file"),
            .contents = ImportFormat::Contents::Maps,
            .mapEndings = {".ldtk"},
            .read = importLdtk};
}

} // namespace upstage
