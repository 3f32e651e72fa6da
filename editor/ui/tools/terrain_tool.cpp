#include "ui/tools/terrain_tool.hpp"

#include <QRandomGenerator>

namespace upstage {

TerrainTool::TerrainTool(const Context& context) : context_(context) {
    const auto again = [this] { prepare(); };
    QObject::connect(&context.level, &OpenLevel::brushChanged, &connectionScope_, again);
    QObject::connect(&context.level.selection(), &Selection::layerChanged, &connectionScope_,
                     again);
    QObject::connect(&context.level.document().history(), &QUndoStack::indexChanged,
                     &connectionScope_, again);
    prepare();
}

void TerrainTool::prepare() {
    const ToolPicks& picks = context_.level.picks();
    set_.reset();
    brush_.reset();
    for (TerrainSet& set : terrainSetsOf(context_.level.document().level())) {
        if (set.setKey == picks.terrainSetKey && set.name == picks.terrainSet &&
            set.terrains.contains(picks.terrain)) {
            set_ = std::move(set);
        }
    }
    if (set_ && context_.level.tileGrid() != nullptr && layer().editable()) {
        brush_.emplace(*set_, picks.terrain, *layer().grid);
    }
}

void TerrainTool::press(const PointerState& pointer) {
    if (stroke_ || !brush_) {
        return;
    }
    const bool erases = pointer.button == Qt::RightButton || pointer.has(Qt::ShiftModifier);
    stroke_.emplace(Stroke{erases ? TerrainBrush(*set_, {}, *layer().grid) : *brush_,
                           pointer.button, pointer.position - onScreen(layer().offset),
                           QRandomGenerator::global()->generate(),
                           pointer.has(Qt::ControlModifier)});
    gesture_.emplace(context_.level.document(),
                     erases ? QObject::tr("Erase Terrain") : QObject::tr("Paint Terrain"));
    move(pointer);
}

void TerrainTool::move(const PointerState& pointer) {
    if (stroke_ && !stroke_->fills) {
        const QPointF to = pointer.position - onScreen(layer().offset);
        gesture_->apply(stroke_->brush.paint(context_.level.document(),
                                             context_.level.selection().layer(),
                                             std::exchange(stroke_->last, to), to, stroke_->seed));
    }
}

void TerrainTool::release(const PointerState& pointer) {
    if (stroke_ && pointer.button == stroke_->button) {
        if (stroke_->fills) {
            gesture_->apply(stroke_->brush.fill(
                context_.level.document(), context_.level.selection().layer(),
                QRectF(stroke_->last, pointer.position - onScreen(layer().offset)).normalized(),
                stroke_->seed));
        }
        stroke_.reset();
        gesture_->commit();
        gesture_.reset();
    }
}

void TerrainTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    if (brush_ && pointer && context_.level.tileGrid() != nullptr) {
        const QPoint offset = onScreen(layer().offset);
        overlay.polygon(stroke_ && stroke_->fills
                            ? QPolygonF(QRectF(stroke_->last + offset, pointer->position))
                            : brush_->outlineAt(pointer->position - offset).translated(offset),
                        pointer->has(Qt::ShiftModifier) ? overlay_colour::wrong
                                                        : overlay_colour::selection,
                        60);
    }
}

QString TerrainTool::hint() const {
    return !set_ ? QObject::tr("Pick a terrain in the palette, or set some up there")
           : !brush_
               ? QObject::tr("Choose a tile layer that is neither locked nor hidden")
               : QObject::tr("Drag to paint %1 · Ctrl: a rectangle · Right button or Shift: erase")
                     .arg(context_.level.picks().terrain);
}

} // namespace upstage
