#include "authoring/tile_collage.hpp"

#include "authoring/shape_fitting.hpp"
#include "model/animation_edits.hpp"
#include "model/shape_edits.hpp"
#include "model/tile_props.hpp"
#include "scene/art_picture.hpp"

namespace upstage {
namespace {

/// Every frame lists all the pieces, so animations that meet again only later are cut short.
constexpr std::size_t mostCollageFrames = 64;

/// Back to front.
std::vector<CollageTile> tilesAsDrawn(LevelScene& scene, const std::vector<MarkedLayer>& layers) {
    const Document& document = scene.document();
    std::set<std::pair<int, Cell>> wanted;
    QRect area;
    for (const MarkedLayer& marked : layers) {
        const Layer& layer = document.layer(marked.layer);
        for (std::size_t i = 0; i < marked.cells.size() && marked.chosen; ++i) {
            const Cell cell = marked.cells[i];
            const Tile& tile = layer.tiles.at(cell);
            const Vec3 at = layer.settings.grid->anchorOf(cell, tile.flipX) + layer.settings.offset;
            wanted.emplace(marked.layer, cell);
            area |= Cel{.bounds = scene.appearances().get(tile.prop)->bounds}.placed(
                {withinWorld(at), tile.flipX});
        }
    }
    const LayerSettings& lowest = document.layer(wanted.begin()->first).settings;
    const QPoint foot =
        footOf(patternOf(document.level(), layers), *lowest.grid) + onScreen(lowest.offset);
    std::vector<CollageTile> tiles;
    for (const DrawItem& sprite : scene.visible(area)) {
        const Item& item = *sprite.item;
        if (item.id.isEmpty() && wanted.contains({item.layer, item.cell})) {
            tiles.push_back({document.prop(document.layer(item.layer).tiles.at(item.cell).prop),
                             item.appearance, sprite.sprite.part,
                             onScreen(sprite.placement.position) - foot, sprite.placement.flipX});
        }
    }
    return tiles;
}

Art mirroredPiece(Art piece, ImageCache& images) {
    piece.origin.setX(pictureOf(piece, images).image.width() - piece.origin.x());
    piece.adjust.scale.rwidth() *= -1;
    piece.adjust.rotation = piece.adjust.rotation == 0 ? 0 : -piece.adjust.rotation;
    return piece;
}

Art collageAt(qint64 time, const std::vector<CollageTile>& tiles, ImageCache& images) {
    Art collage;
    for (const CollageTile& tile : tiles) {
        const AnimationFrame frame = tile.prop->framesOf({})[tile.appearance->frameAt(time)];
        const Art& art = tile.prop->artOf(tile.part, frame);
        // Parts that were cut from one picture give it once, whole.
        bool given = false;
        for (std::size_t part = 0; part < tile.part; ++part) {
            given |= tile.prop->artOf(part, frame) == art;
        }
        if (given) {
            continue;
        }
        for (Art piece : art.pieces.empty() ? std::vector{art} : art.pieces) {
            piece.origin += art.pieces.empty() ? QPoint() : art.origin;
            piece = tile.flipX ? mirroredPiece(piece, images) : piece;
            piece.origin = withinProp(piece.origin - tile.position);
            collage.pieces.push_back(std::move(piece));
        }
    }
    return collage;
}

/// The times at which any tile ends a frame, until all of them start again together.
std::set<qint64> frameEndsOf(const std::vector<CollageTile>& tiles) {
    std::set<std::vector<qint64>> timings;
    for (const CollageTile& tile : tiles) {
        if (tile.appearance->frameEnds.size() > 1) {
            timings.insert(tile.appearance->frameEnds);
        }
    }
    std::set<qint64> ends;
    bool together = timings.empty();
    for (qint64 time = 0; !together && ends.size() < mostCollageFrames;) {
        qint64 next = time + longestFrameTime;
        for (const std::vector<qint64>& timing : timings) {
            const qint64 into = time % timing.back();
            next = std::min(next, time - into + *std::ranges::upper_bound(timing, into));
        }
        ends.insert(time = next);
        together = std::ranges::all_of(
            timings, [&](const std::vector<qint64>& timing) { return time % timing.back() == 0; });
    }
    return ends;
}

} // namespace

Prop collageOf(const std::vector<CollageTile>& tiles, ImageCache& images) {
    Prop prop{.parts = {{.art = collageAt(0, tiles, images)}}};
    Animation animation{QStringLiteral("tiles")};
    qint64 start = 0;
    for (const qint64 end : frameEndsOf(tiles)) {
        AnimationFrame& frame = animation.frames.emplace_back();
        frame.milliseconds = static_cast<int>(end - start);
        frame.art = start > 0 ? std::optional(collageAt(start, tiles, images)) : std::nullopt;
        start = end;
    }
    if (!animation.frames.empty()) {
        prop.defaultAnimation = animation.name;
        prop.animations.push_back(std::move(animation));
    }
    return prop;
}

Prop propFromTiles(LevelScene& scene, const std::vector<MarkedLayer>& layers) {
    ImageCache& images = scene.appearances().images();
    Prop prop = collageOf(tilesAsDrawn(scene, layers), images);
    fitPart(prop, 0, scene.document().level().settings.view, images);
    return prop;
}

} // namespace upstage
