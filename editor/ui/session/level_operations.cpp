#include "ui/session/level_operations.hpp"

#include "authoring/hung_props.hpp"
#include "collision/dragging.hpp"
#include "formats/bundle_format.hpp"
#include "model/clip.hpp"
#include "model/game_camera.hpp"
#include "model/layer_edits.hpp"
#include "model/marker_edits.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"
#include "model/piece_edits.hpp"
#include "model/prefabs.hpp"
#include "model/set_paths.hpp"
#include "model/tile_sheets.hpp"
#include "scene/painting.hpp"

#include <QDirIterator>

namespace upstage {
namespace {

qsizetype sharedEnding(const QString& a, const QString& b) {
    return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

QHash<QString, QString> findFiles(const QStringList& missing, const QString& folder) {
    QMultiHash<QString, QString> byName;
    for (const QString& path : missing) {
        byName.insert(QFileInfo(path).fileName().toLower(), path);
    }
    QHash<QString, QString> found;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString candidate = files.next();
        for (const QString& old : byName.values(files.fileName().toLower())) {
            if (!found.contains(old) ||
                sharedEnding(candidate, old) > sharedEnding(found[old], old)) {
                found[old] = givenPath(candidate);
            }
        }
    }
    return found;
}

TileGrid usualGridOf(const OpenLevel& level) {
    return level.tileGrid() != nullptr ? *level.tileGrid() : level.document().level().settings.grid;
}

/// Returns cells for a floor of this prop. An isometric floor tile is often sliced as an island, so
/// its art is a little wider than its cell.
TileGrid floorGridFor(const Prop& prop, const TileGrid& usual) {
    constexpr int cellStep = 8;
    const QSize art = prop.parts.front().art.region.value_or(QRect()).size();
    if (usual.kind != TileGrid::Kind::Isometric ||
        art.width() <= std::max(art.height(), cellStep) || gridForProp(prop, usual) != usual) {
        return gridForProp(prop, usual);
    }
    return gridForTiles({art.width() / cellStep * cellStep, art.height()}, usual);
}

bool hasNoTileLayer(const Level& level) {
    return std::ranges::none_of(level.layers,
                                [](const Layer& layer) { return layer.settings.grid.has_value(); });
}

Edits addTileLayer(OpenLevel& level, const TileGrid& grid) {
    const Document& document = level.document();
    // The first tile layer is the floor. Later ones are walls, which sort with the objects.
    const bool isFloor = hasNoTileLayer(document.level());
    int index = isFloor ? 0 : level.selection().layer() + 1;
    while (isFloor && index < document.layerCount() &&
           document.layer(index).settings.sort == SortMode::Fixed) {
        ++index;
    }
    return addLayer(document, index,
                    {{.name = isFloor ? OpenLevel::tr("Floor") : OpenLevel::tr("Tiles"),
                      .sort = isFloor ? SortMode::Fixed : SortMode::Graph,
                      .grid = grid}});
}

} // namespace

void commitAndSelect(OpenLevel& level, const QString& text, Addition added) {
    level.document().commit(text, std::move(added.edits));
    // If a limit refused the edits, keep the selection.
    if (added.references.isEmpty() || level.document().layerOf(added.references.front()) ||
        level.document().hasId(added.references.front())) {
        level.selection().select(added.references);
    }
}

void editSelection(OpenLevel& level, const QString& text,
                   const std::function<Edits(const Document&, const QStringList&)>& edits,
                   const QString& mergeKey) {
    if (const QStringList ids = level.selection().ids(); !ids.isEmpty()) {
        level.document().commit(text, edits(level.document(), ids),
                                mergeKey.isEmpty() ? mergeKey : mergeKey + ids.join(u'\n'));
    }
}

void nudgeSelection(OpenLevel& level, Vec3 offset) {
    const Selection& selection = level.selection();
    Document& document = level.document();
    const bool lifts = offset.y != 0;
    document.commit(
        lifts ? OpenLevel::tr("Change Height") : OpenLevel::tr("Nudge"),
        moveObjects(document, selection.ids(), offset) +
            moveMarkers(document, lifts ? QStringList() : selection.markers(), onScreen(offset)),
        (lifts ? "lift" : "nudge") + selection.all().join(u'\n'));
}

void deleteSelection(OpenLevel& level, const QString& text) {
    Document& document = level.document();
    document.commit(text, removeObjects(document, level.selection().ids()) +
                              removeMarkers(document, level.selection().markers()));
}

void duplicateSelection(OpenLevel& level) {
    const Document& document = level.document();
    const Vec3 offset{document.level().settings.grid.size.width(), 0, 0};
    commitAndSelect(
        level, OpenLevel::tr("Duplicate"),
        pasteObjects(document, copyObjects(document, level.selection().objectsAndMarkers()), offset,
                     std::nullopt, [](const QString&) { return std::nullopt; }));
}

void selectAll(OpenLevel& level) {
    QStringList ids;
    for (const Layer& layer : level.document().level().layers) {
        for (std::size_t i = 0; i < layer.objects.size() && layer.settings.editable(); ++i) {
            ids << layer.objects[i].id;
        }
    }
    level.selection().select(ids);
}

QByteArray copySelection(OpenLevel& level) {
    return bundleText({{}, copyObjects(level.document(), level.selection().objectsAndMarkers())});
}

bool paste(OpenLevel& level, const QByteArray& copied, std::optional<Vec3> ground) {
    const Level clip = parseBundle(copied, OpenLevel::tr("The clipboard")).level;
    const std::optional<int> layer = level.selection().objectLayer();
    if (layer) {
        const auto link = [&](const QString& path) {
            return QFileInfo::exists(path) ? std::optional(level.files().loadSet(path))
                                           : std::nullopt;
        };
        commitAndSelect(level, OpenLevel::tr("Paste"),
                        pasteObjects(level.document(), clip,
                                     ground ? *ground - centreOf(clip) : Vec3(), layer, link));
    }
    return layer.has_value();
}

Vec3 restingPlace(OpenLevel& level, const Tile& prop, Vec3 ground) {
    ground = withinWorld(ground);
    if (const auto layer = level.selection().objectLayer();
        layer && level.document().layer(*layer).settings.hasParallax()) {
        return ground;
    }
    const auto appearance = level.live().appearances.get(prop.prop);
    if (const Prop* placed = level.document().prop(prop.prop);
        placed != nullptr && isPicture(*placed, *appearance)) {
        if (const auto hung = hangingPlace(level.scene(), appearance, {ground, prop.flipX})) {
            return *hung;
        }
    }
    const DraggedObjects rider(level.scene(), appearance->look, prop.flipX);
    return withinWorld(ground + Vec3{0, rider.lift(ground), 0});
}

Addition newObject(OpenLevel& level, const Tile& prop, Vec3 position) {
    const std::optional<int> layer = level.selection().objectLayer();
    if (!layer) {
        return {};
    }
    const QString id = IdMaker(level.document()).idFor(prop.prop);
    return {addObjects(level.document(), *layer, {{id, prop.prop, position, prop.flipX}}), {id}};
}

void placeObject(OpenLevel& level, const QString& reference, Vec3 ground) {
    commitAndSelect(level, OpenLevel::tr("Place"),
                    newObject(level, {reference}, restingPlace(level, {reference}, ground)));
}

Addition newPrefabCopy(OpenLevel& level, Vec3 ground) {
    const Prefab* prefab = findPrefab(level.document(), level.picks().prefab);
    const std::optional<int> layer = level.selection().objectLayer();
    return prefab != nullptr && layer ? placePrefab(level.document(), *prefab, *layer,
                                                    {ground, level.picks().prefabFlipped})
                                      : Addition();
}

TileGrid gridForNewTiles(const OpenLevel& level, QSize tile) {
    return gridForTiles(tile, usualGridOf(level));
}

Edits newTileLayer(OpenLevel& level) {
    const Prop* prop = level.document().prop(level.brushProps().value(0));
    const TileGrid usual = usualGridOf(level);
    if (prop == nullptr) {
        return addTileLayer(level, usual);
    }
    return addTileLayer(level, hasNoTileLayer(level.document().level())
                                   ? floorGridFor(*prop, usual)
                                   : gridForProp(*prop, usual));
}

Edits tileLayerFor(OpenLevel& level, const TileGrid& grid) {
    const Document& document = level.document();
    const int current = level.selection().layer();
    edit::ChangeSettings settings{document.level().settings};
    if (std::ranges::all_of(document.level().layers,
                            [](const Layer& layer) { return layer.tiles.empty(); })) {
        settings.settings.grid = grid;
    }
    if (level.tileGrid() != nullptr && document.layer(current).tiles.empty()) {
        return Edits{settings} +
               changeLayer(document, current, [&](LayerSettings& layer) { layer.grid = grid; });
    }
    const bool hasOne = std::ranges::any_of(document.level().layers, [&](const Layer& layer) {
        return layer.settings.grid == grid && layer.settings.editable();
    });
    return hasOne ? Edits{settings} : Edits{settings} + addTileLayer(level, grid);
}

void changeScrolling(OpenLevel& level, int layer,
                     const std::function<void(LayerSettings&)>& change) {
    Document& document = level.document();
    edit::ChangeSettings settings{document.level().settings};
    LayerSettings changed = document.layer(layer).settings;
    change(changed);
    if (changed.hasParallax() && !hasParallax(document.level())) {
        const QRect extent = extentOf(level.scene());
        settings.settings.parallaxOrigin =
            cameraCentreOf(cameraFrameAt(settings.settings, extent.bottomLeft(), extent));
    }
    document.commit(OpenLevel::tr("Change Scrolling"),
                    {std::move(settings), edit::ChangeLayer{layer, std::move(changed)}},
                    "scrolling" + QString::number(layer));
}

void linkPropSet(OpenLevel& level, const QString& path) {
    const QString file = level.path().isEmpty()
                             ? resolvedPath(path)
                             : anchoredPath(givenPath(path), QFileInfo(level.path()).path());
    // Reading a linked file again would hide the changes that another program made to it.
    if (std::ranges::none_of(level.document().level().propSets, [&](const PropSet& set) {
            return !set.path.isEmpty() && resolvedPath(set.path) == resolvedPath(file);
        })) {
        level.document().commit(OpenLevel::tr("Add Prop Set"),
                                addPropSet(level.document(), level.files().loadSet(file)).edits);
    }
}

void centreUnusedProps(const Document& document, std::vector<PropSet>& sets,
                       const QStringList& references) {
    const auto own = std::ranges::find(sets, QString("own"), &PropSet::key);
    for (std::size_t i = 0; own != sets.end() && i < own->props.size(); ++i) {
        Prop& prop = own->props[i];
        const QString reference = "own/" + prop.name;
        // What was cut from a sheet or made of tiles has its origin on its cell already.
        const Art& art = prop.parts.front().art;
        if (!art.region && art.pieces.empty() && references.contains(reference) &&
            countUses(document, reference) == 0) {
            moveOrigin(prop, onScreen(prop.parts.front().reference));
        }
    }
}

QStringList missingFiles(OpenLevel& level) {
    QStringList paths = level.live().appearances.imagePaths();
    paths.removeIf([](const QString& path) { return QFileInfo::exists(path); });
    for (const PropSet& set : level.document().level().propSets) {
        if (set.missing) {
            paths << set.path;
        }
    }
    return paths;
}

qsizetype relinkFiles(OpenLevel& level, const QString& folder) {
    const QHash<QString, QString> found = findFiles(missingFiles(level), folder);
    edit::ChangePropSets change{level.document().level().propSets};
    for (PropSet& set : change.sets) {
        if (set.missing && found.contains(set.path) &&
            findSetByPath(change.sets, found[set.path]) == nullptr) {
            const QString key = set.key;
            set = level.files().loadSet(found[set.path]);
            set.key = key;
        }
        for (Prop& prop : set.props) {
            forEachImage(prop, [&](QString& path) { path = found.value(path, path); });
        }
    }
    level.document().commit(OpenLevel::tr("Relink Files"), {std::move(change)});
    return found.size();
}

} // namespace upstage
