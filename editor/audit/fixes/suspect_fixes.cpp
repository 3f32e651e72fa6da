#include "audit/fixes/suspect_fixes.hpp"

#include "authoring/shape_fitting.hpp"
#include "authoring/shape_presets.hpp"
#include "model/holding.hpp"
#include "model/tile_props.hpp"

#include <QHash>

#include <utility>

namespace upstage::audit {
namespace {

/// Returns a layer for the objects that shows them as their tiles were shown, the usual one first.
std::optional<int> homeBeside(const Level& level, const std::vector<Occurrence>& places,
                              int actorLayer) {
    const std::optional<int> usual = replacementLayerFor(level, places);
    if (usual && sortTogether(level, *usual, actorLayer)) {
        return usual;
    }
    const LayerSettings& like = level.layers[places.front().tiles.back().layer].settings;
    for (int index = 0; index < std::ssize(level.layers); ++index) {
        if (const LayerSettings& layer = level.layers[index].settings;
            acceptsReplacementObjects(layer) && sameLook(layer, like) &&
            sortTogether(level, index, actorLayer)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Fix> joinFix(const Document& document, const SuspectModel& model, int actorLayer) {
    Q_ASSERT(model.kind == GlitchKind::LooseTiles);
    const std::vector<Occurrence> places = findOccurrences(document.level(), model.pattern);
    const std::optional<int> home =
        places.empty() ? std::nullopt : homeBeside(document.level(), places, actorLayer);
    if (!home) {
        return std::nullopt;
    }
    const std::size_t tiles = model.pattern.tiles.size();
    QString label = tiles == 1 ? QObject::tr("Make a prop of the tile")
                               : QObject::tr("Join the %1 tiles into a prop").arg(tiles);
    if (places.size() > 1) {
        label = QObject::tr("%1, in %2 places").arg(label).arg(places.size());
    }
    Prop prop = model.joined;
    prop.name = tiles == 1 ? prop.name : QStringLiteral("thing");
    return Fix{label, [prop, pattern = model.pattern, home](const Document& current) {
                   return replaceTilesByProp(current, prop, pattern, home).edits;
               }};
}

Fix flattenFix(const Document& document, const SuspectModel& model, ImageCache& images) {
    Q_ASSERT(model.kind == GlitchKind::Rug);
    QHash<QString, Prop> flat;
    for (const QString& reference : model.props) {
        Prop& prop = flat[reference] = *document.prop(reference);
        applyPreset(prop, ShapePreset::Flat, fitHintsOf(document.level().settings), images);
        prop.confidence.reset();
    }
    return {flat.size() == 1 ? QObject::tr("Make “%1” flat").arg(model.props.front())
                             : QObject::tr("Make its %1 kinds of tile flat").arg(flat.size()),
            [flat](const Document& current) {
                std::vector<PropSet> sets = current.level().propSets;
                for (PropSet& set : sets) {
                    for (Prop& prop : set.props) {
                        prop = flat.value(set.key + u'/' + prop.name, prop);
                    }
                }
                return Edits{edit::ChangePropSets{std::move(sets)}};
            }};
}

} // namespace upstage::audit
