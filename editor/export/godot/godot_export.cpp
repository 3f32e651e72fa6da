#include "export/godot/godot_export.hpp"

#include "export/export.hpp"
#include "export/game/game_export.hpp"
#include "export/godot/godot_project.hpp"
#include "export/records.hpp"
#include "formats/record_writer.hpp"
#include "scene/level_scene.hpp"

#include <QDir>

#include <algorithm>

namespace upstage {
namespace {

/// The picture that a prop was made from. The add-on matches a node's texture to it.
struct PropSource {
    QString prop;
    Art art;
};

/// Only a prop that shows one region of one image, as it is, can stand for a texture.
bool showsOneRegion(const Prop& prop) {
    const Art& art = prop.parts.front().art;
    return !art.image.isEmpty() && art.adjust == Adjustment() &&
           std::ranges::all_of(prop.parts, [&](const PropPart& part) { return part.art == art; });
}

std::vector<PropSource> propSourcesOf(const Level& level) {
    std::vector<PropSource> sources;
    for (const PropSet& set : level.propSets) {
        for (const Prop& prop : set.props) {
            if (showsOneRegion(prop)) {
                sources.push_back({set.key + u'/' + prop.name, prop.parts.front().art});
            }
        }
    }
    return sources;
}

/// An image outside the project is no texture of it, and its path would differ between machines.
Json sourceRecords(const std::vector<PropSource>& sources, const QDir& folder) {
    const QString project = godotProjectFolder(folder.path());
    Json::Array records;
    for (const auto& [prop, art] : sources) {
        if (const QString image = anchoredPath(art.image, folder.path());
            isInFolder(image, project)) {
            records.push_back(RecordWriter()
                                  .add("prop", prop)
                                  .add("image", folder.relativeFilePath(image))
                                  .addIfAny("region", art.region)
                                  .add("origin", art.origin)
                                  .finish());
        }
    }
    return Json::lines(std::move(records));
}

void exportForGodot(LevelScene& scene, const BakedOrder& order, Export& result) {
    exportCompactGame(scene, order, result,
                      [sources = propSourcesOf(scene.document().level())](const QDir& folder) {
                          return sourceRecords(sources, folder);
                      });
    result.files.setPreparation(prepareGodotProject);
}

} // namespace

ExportTarget godotTarget() {
    ExportTarget target = compactGameTarget();
    target.name = "godot";
    target.purpose = QObject::tr("for a Godot project");
    target.label = QObject::tr("Godot: the level, and the add-on if the project lacks it");
    target.build = exportForGodot;
    return target;
}

} // namespace upstage
