#include "audit/detect/tile_suspects.hpp"

#include "audit/detect/depth_image.hpp"
#include "authoring/depth/thing_props.hpp"
#include "model/piece_edits.hpp"
#include "model/tile_props.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace upstage::audit {
namespace {

using Tiles = std::vector<int>;

class TileSuspectFinder {
public:
    TileSuspectFinder(const PaintedArea& area, const ImageCache& images,
                      const SuspectModels& earlier)
        : area_(area), earlier_(earlier), map_(area.level, images),
          roles_(findLayerRoles(map_, area.sortsWithActor)), props_(map_, roles_) {}

    std::optional<TileSuspects> find(const RunControl& control) {
        std::vector<bool> spare;
        spare.reserve(map_.size());
        for (int tile = 0; tile < map_.size(); ++tile) {
            spare.push_back(!area_.judged[map_[tile].layer]);
        }
        std::vector<Tiles> rugs;
        const std::vector<depth::Thing> things =
            findThings(map_, roles_, spare, [&](const Tiles& tiles) {
                // Fitting is the costly step, so it is left out where the answer does not matter.
                const bool isFlat = !control.cancelled() && isNear(tiles) && props_.isFlat(tiles);
                if (isFlat && tiles.size() > 1) {
                    rugs.push_back(tiles);
                }
                return isFlat;
            });
        const auto take = [&](const Tiles& tiles) {
            std::ranges::for_each(tiles, [&](int tile) { spare[tile] = false; });
        };
        for (const depth::Thing& thing : things) {
            if (control.cancelled()) {
                return std::nullopt;
            }
            if (thing.sprites.size() > 1 || thing.wallHeight) {
                take(thing.sprites);
            }
            if (isLoose(thing.sprites)) {
                add(GlitchKind::LooseTiles, thing);
            }
        }
        for (const Tiles& rug : rugs) {
            take(rug);
            if (sortsWithActor(rug) && !std::ranges::all_of(rug, isFlatTile())) {
                add(GlitchKind::Rug, {rug});
            }
        }
        for (int tile = 0; tile < map_.size(); ++tile) {
            if (spare[tile] && area_.sortsWithActor[map_[tile].layer]) {
                found_.spareTiles.insert(nameOf(tile));
            }
        }
        return control.cancelled() ? std::nullopt : std::optional(std::move(found_));
    }

private:
    QString nameOf(int tile) const {
        return map_.layerOf(tile).name +
               QStringLiteral("@%1,%2").arg(map_[tile].cell.column).arg(map_[tile].cell.row);
    }

    sortcore::Box boxOf(int tile) const {
        return map_.artOf(tile).appearance->look.parts().front().shape.bounds();
    }

    std::function<bool(int)> isFlatTile() const {
        return [this](int tile) { return boxOf(tile).max.y <= 0; };
    }

    bool isNear(const Tiles& tiles) const {
        return std::ranges::any_of(
            tiles, [&](int tile) { return map_.boundsOf(tile).intersects(area_.screen); });
    }

    bool sortsWithActor(const Tiles& tiles) const {
        return std::ranges::all_of(
            tiles, [&](int tile) { return area_.sortsWithActor[map_[tile].layer]; });
    }

    /// Whoever made the tiles flat, or raised some of them, knew more than the fitter does. The
    /// floor of a storey is not known.
    bool isLoose(const Tiles& tiles) const {
        const auto isRaised = [&](int tile) {
            return roles_.layers[map_[tile].layer].storey > 0 ||
                   map_.layerOf(tile).offset.y != map_.layerOf(tiles.front()).offset.y ||
                   (map_.artOf(tile).prop->parts.front().shape &&
                    boxOf(tile).min.y > fitTolerance && area_.sortsWithActor[map_[tile].layer]);
        };
        return isNear(tiles) && (tiles.size() > 1 || !sortsWithActor(tiles)) &&
               !std::ranges::all_of(tiles, isFlatTile()) && std::ranges::none_of(tiles, isRaised);
    }

    void add(GlitchKind kind, const depth::Thing& thing) {
        const Tiles& tiles = thing.sprites;
        const depth::ThingPlace place = props_.placeOf(tiles);
        const Placement placement =
            tiles.size() == 1 ? map_[tiles.front()].placement : place.placement;
        const QString name = place.propName + (thing.wallHeight ? "-column" : "");
        std::shared_ptr<const SuspectModel>& model = found_.models[name];
        if (!model) {
            model = modelOf(kind, name, thing, placement.flipX);
        }
        // A lintel or a canopy hangs in the air, and so it is rightly drawn over everyone.
        if (model->appearance->look.parts().front().shape.bounds().min.y > fitTolerance) {
            return;
        }
        const int floor = map_.layerOf(tiles.front()).offset.y;
        Suspect suspect{
            .model = model,
            .placement = {atHeight(onScreen(placement.position), floor), placement.flipX},
            .floor = floor,
            .name = nameOf(std::ranges::max(tiles, {},
                                            [&](int tile) {
                                                return std::pair(map_[tile].cellArea.y(),
                                                                 map_.artOf(tile).solidArea);
                                            })),
            .sortsWithActor = sortsWithActor(tiles)};
        for (const int tile : tiles) {
            suspect.pieces << nameOf(tile);
        }
        suspect.pieces.sort();
        found_.suspects.push_back(std::move(suspect));
    }

    /// Returns the tiles as they would lie unflipped, in the cells of the lowest one's layer.
    TileProp patternOf(const Tiles& tiles, bool flipX) const {
        const LayerSettings& layer = map_.layerOf(tiles.front());
        TileProp pattern;
        for (const int tile : tiles) {
            Cell cell =
                layer.grid->cellAt(QRectF(map_[tile].cellArea).center() - onScreen(layer.offset));
            cell.column *= flipX && tiles.size() > 1 ? -1 : 1;
            pattern.tiles.push_back(
                {cell, {map_.artOf(tile).reference, map_[tile].placement.flipX != flipX}});
        }
        return pattern;
    }

    std::shared_ptr<const SuspectModel> modelOf(GlitchKind kind, const QString& name,
                                                const depth::Thing& thing, bool flipX) {
        const Tiles& tiles = thing.sprites;
        SuspectModel model{.kind = kind,
                           .name = name,
                           .joined = props_.propOf(thing),
                           .pattern = patternOf(tiles, flipX)};
        model.appearance =
            std::make_shared<Appearance>(Appearance::of(model.joined, {}, map_.images()));
        if (tiles.size() == 1) {
            // The object of a join stands elsewhere in the cell than a tile may.
            const TileGrid& grid = *map_.layerOf(tiles.front()).grid;
            moveOrigin(model.joined,
                       footOf(model.pattern, grid) -
                           onScreen(grid.anchorOf(model.pattern.tiles.front().cell, false)));
        }
        for (const int tile : tiles) {
            model.props << map_.artOf(tile).reference;
        }
        model.props.removeDuplicates();
        const std::shared_ptr<const SuspectModel> old = earlier_.value(name);
        const bool isUnchanged = old && old->kind == kind && old->joined == model.joined &&
                                 old->appearance->picture() == model.appearance->picture();
        return isUnchanged ? old : std::make_shared<SuspectModel>(std::move(model));
    }

    const PaintedArea& area_;
    const SuspectModels& earlier_;
    depth::PaintedMap map_;
    depth::LayerRoles roles_;
    depth::ThingProps props_;
    TileSuspects found_;
};

} // namespace

std::optional<TileSuspects> findTileSuspects(const PaintedArea& area, const ImageCache& images,
                                             const SuspectModels& earlier,
                                             const RunControl& control) {
    return area.appearances.empty() ? TileSuspects()
                                    : TileSuspectFinder(area, images, earlier).find(control);
}

} // namespace upstage::audit
