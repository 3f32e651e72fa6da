#include "ui/canvas/join_overlay.hpp"

#include "model/tile_splitting.hpp"
#include "ui/tools/cell_painting.hpp"

namespace upstage {
namespace {

/// At a smaller scale the outlines would hide the level and slow the canvas.
constexpr double minJoinScale = 0.25;

QColor colourOfProp(const QString& reference) {
    return QColor::fromHsv(qChecksum(reference.toUtf8()) % 360, 170, 255);
}

} // namespace

void paintJoins(OverlayPainter& overlay, LevelScene& scene, const QRect& view) {
    if (overlay.toWidget().m11() < minJoinScale) {
        return;
    }
    const Document& document = scene.document();
    const JoinedTiles joined(document.level(), document.level().settings.tileProps);
    for (const DrawItem& sprite : scene.visible(view)) {
        const Object* object = sprite.sprite.part == 0 ? document.object(sprite.item->id) : nullptr;
        const auto tiles =
            object != nullptr ? joined.of(*object, sprite.item->layer) : std::nullopt;
        if (tiles) {
            TileMarks marks{tiles->layer->grid.value(), onScreen(tiles->layer->offset)};
            for (const TileProp::Piece& piece : tiles->pieces) {
                marks.cells.insert(piece.cell);
            }
            paintCells(overlay, marks, colourOfProp(object->prop));
        }
    }
}

} // namespace upstage
