#include "ui/tools/tile_tool.hpp"

#include "model/random_brush.hpp"
#include "model/tile_sheets.hpp"
#include "ui/tools/place_tool.hpp"

#include <QRandomGenerator>

namespace upstage {
namespace {

/// The preview under the pointer shows at most this many tiles of the brush.
constexpr std::size_t maxGhostTiles = 400;

} // namespace

void TileTool::press(const PointerState& pointer) {
    const ToolKind kind = pointer.button == Qt::RightButton ? ToolKind::Picker : kind_;
    if (stroke_ || !reasonUnusable(kind).isEmpty()) {
        return;
    }
    const Cell cell = cellAt(pointer);
    stroke_ = {kind, pointer.button, cell, cell, QRandomGenerator::global()->generate()};
    if (kind != ToolKind::Picker) {
        gesture_.emplace(context_.level.document(), kind == ToolKind::Eraser
                                                        ? QObject::tr("Erase Tiles")
                                                        : QObject::tr("Paint Tiles"));
        paintTo(cell);
    }
}

void TileTool::move(const PointerState& pointer) {
    if (!stroke_ || cellAt(pointer) == stroke_->last || stroke_->kind == ToolKind::Fill) {
        return;
    }
    if (gesture_) {
        paintTo(cellAt(pointer));
    }
    stroke_->last = cellAt(pointer);
}

void TileTool::release(const PointerState& pointer) {
    if (!stroke_ || pointer.button != stroke_->button) {
        return;
    }
    const Stroke stroke = *std::exchange(stroke_, std::nullopt);
    if (gesture_) {
        gesture_->commit();
        gesture_.reset();
    } else {
        context_.level.setBrush(
            pickTiles(context_.level.document(), layer(), stroke.first, stroke.last));
    }
}

void TileTool::paintTo(Cell cell) {
    Q_ASSERT(stroke_ && gesture_);
    const Document& document = context_.level.document();
    const Stamp& brush = context_.level.brush();
    const ToolKind kind = stroke_->kind;
    if (kind == ToolKind::Rectangle) {
        gesture_->rewind();
    }
    const std::vector<Cell> cells =
        kind == ToolKind::Rectangle ? cellsBetween(stroke_->first, cell)
        : kind == ToolKind::Fill    ? cellsToFill(document, layer(), cell, context_.visibleArea())
                                    : cellsAlong(*settings().grid, stroke_->last, cell);
    if (kind == ToolKind::Eraser) {
        gesture_->apply(stampTiles(document, layer(), cells, {}));
    } else if (context_.options.random) {
        gesture_->apply(
            randomTiles(document, layer(), cells, context_.level.brushProps(), stroke_->seed));
    } else {
        gesture_->apply(
            (kind == ToolKind::Brush ? stampTiles : patternTiles)(document, layer(), cells, brush));
    }
}

void TileTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    if (context_.level.tileGrid() == nullptr || !pointer) {
        return;
    }
    const TileGrid& grid = *settings().grid;
    const Cell cell = cellAt(*pointer);
    if (stroke_ && (stroke_->kind == ToolKind::Picker || stroke_->kind == ToolKind::Rectangle)) {
        outline(overlay, stroke_->first, stroke_->last, overlay_colour::selection);
        return;
    }
    if (!stroke_ && kind_ != ToolKind::Eraser && !context_.options.random &&
        kind_ != ToolKind::Picker) {
        std::size_t drawn = 0;
        for (const auto& [at, tile] : stampAt(grid, context_.level.brush(), cell)) {
            if (++drawn <= maxGhostTiles) {
                paintGhost(overlay, context_.level.live().appearances, tile,
                           grid.anchorOf(at, tile.flipX) + settings().offset);
            }
        }
    }
    outline(overlay, cell, cell,
            kind_ == ToolKind::Eraser ? overlay_colour::wrong : overlay_colour::selection);
}

void TileTool::outline(OverlayPainter& overlay, Cell corner, Cell opposite,
                       const QColor& colour) const {
    const TileGrid& grid = *settings().grid;
    const QList<Cell> corners{
        corner, {corner.row, opposite.column}, opposite, {opposite.row, corner.column}};
    QPolygonF frame;
    for (const Cell cell : corners) {
        frame << QRectF(grid.boundsOf(cell)).center() + onScreen(settings().offset);
    }
    if (corner != opposite) {
        overlay.polygon(frame, colour, 40, Qt::DashLine);
        overlay.polygon(grid.outlineOf(corner).translated(onScreen(settings().offset)), colour, 40);
    }
    overlay.polygon(grid.outlineOf(opposite).translated(onScreen(settings().offset)), colour, 40);
}

QString TileTool::hint() const {
    if (QString reason = reasonUnusable(kind_); !reason.isEmpty()) {
        return reason;
    }
    if (const Prop* prop = context_.level.document().prop(context_.level.brushProps().value(0));
        prop != nullptr && kind_ != ToolKind::Eraser) {
        if (const QSize fitting = gridForProp(*prop, *settings().grid).size;
            fitting != settings().grid->size) {
            return QObject::tr("These tiles are cut for cells of %1 pixels, and this layer's are "
                               "%2. Layer > Add Tile Layer makes one that fits.")
                .arg(fitting.width())
                .arg(settings().grid->size.width());
        }
    }
    const QString what = kind_ == ToolKind::Eraser      ? QObject::tr("Drag to erase")
                         : kind_ == ToolKind::Rectangle ? QObject::tr("Drag a rectangle of tiles")
                         : kind_ == ToolKind::Fill
                             ? QObject::tr("Click to fill an area of identical tiles")
                         : kind_ == ToolKind::Picker ? QObject::tr("Click or drag to pick up tiles")
                                                     : QObject::tr("Drag to paint");
    return QObject::tr("%1 · Right button: pick up tiles · X: flip · D: random").arg(what);
}

Cell TileTool::cellAt(const PointerState& pointer) const {
    return settings().grid->cellAt(pointer.position - onScreen(settings().offset));
}

QString TileTool::reasonUnusable(ToolKind kind) const {
    if (context_.level.tileGrid() == nullptr) {
        return QObject::tr("Choose a tile layer to paint in");
    }
    if (kind != ToolKind::Picker && !settings().editable()) {
        return QObject::tr("This layer is locked or hidden");
    }
    if (kind != ToolKind::Picker && kind != ToolKind::Eraser && context_.level.brush().empty()) {
        return QObject::tr("Pick a tile in the palette, or right-click a tile in the level");
    }
    return {};
}

} // namespace upstage
