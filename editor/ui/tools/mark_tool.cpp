#include "ui/tools/mark_tool.hpp"

#include "model/tile_matching.hpp"
#include "ui/tools/cell_painting.hpp"

namespace upstage {
namespace {

/// The longest side of a marked rectangle, in cells. A larger area is too big for a prop.
constexpr int maxMarkedSide = 64;

Cell markedCellAt(const TileMarks& marks, const PointerState& pointer) {
    return marks.grid.cellAt(pointer.position - marks.offset);
}

QList<QRect> occurrenceBounds(const Level& level, const TileProp& pattern) {
    QList<QRect> frames;
    for (const Occurrence& occurrence : findOccurrences(level, pattern)) {
        QRect& frame = frames.emplace_back();
        for (const Occurrence::Found& tile : occurrence.tiles) {
            const LayerSettings& layer = level.layers[tile.layer].settings;
            frame |= layer.grid->boundsOf(tile.cell).translated(onScreen(layer.offset));
        }
    }
    return frames;
}

} // namespace

MarkTool::MarkTool(const Context& context) : context_(context) {
    QObject::connect(&context.level.scene(), &LevelScene::changed, &connectionScope_,
                     [this] { updateOccurrences(); });
}

void MarkTool::press(const PointerState& pointer) {
    const std::optional<TileMarks> empty = emptyMarks();
    if (drag_ || !empty) {
        return;
    }
    const bool removes = pointer.button == Qt::RightButton || pointer.has(Qt::ControlModifier);
    if (marked_.cells.empty() || (!removes && !pointer.has(Qt::ShiftModifier))) {
        marked_ = *empty;
    }
    drag_ = {pointer.button, removes, markedCellAt(marked_, pointer), marked_.cells};
    move(pointer);
}

void MarkTool::move(const PointerState& pointer) {
    if (!drag_) {
        return;
    }
    const auto clampToLimit = [](int value, int start) {
        return std::clamp(value, start - maxMarkedSide + 1, start + maxMarkedSide - 1);
    };
    const Cell first = drag_->first;
    const Cell last = markedCellAt(marked_, pointer);
    marked_.cells = drag_->before;
    for (const Cell cell : cellsBetween(
             first, {clampToLimit(last.row, first.row), clampToLimit(last.column, first.column)})) {
        if (drag_->removes) {
            marked_.cells.erase(cell);
        } else {
            marked_.cells.insert(cell);
        }
    }
}

void MarkTool::release(const PointerState& pointer) {
    if (drag_ && pointer.button == drag_->button) {
        drag_.reset();
        updateOccurrences();
    }
}

void MarkTool::clear() {
    marked_.cells.clear();
    updateOccurrences();
}

void MarkTool::paint(OverlayPainter& overlay, const std::optional<PointerState>& pointer) const {
    paintCells(overlay, marked_, overlay_colour::selection);
    if (drag_) {
        return;
    }
    const QRect view = context_.visibleArea();
    // Skip the first occurrence, which is the marked one.
    for (const QRect& place : occurrences_.mid(1)) {
        if (place.intersects(view)) {
            overlay.polygon(QRectF(place), overlay_colour::slice, 40);
        }
    }
    for (const QRect& place : partialOccurrences_) {
        if (place.intersects(view)) {
            overlay.polygon(QRectF(place), overlay_colour::slice, 0, Qt::DotLine);
        }
    }
    if (const std::optional<TileMarks> empty = emptyMarks(); empty && pointer) {
        overlay.polygon(
            empty->grid.outlineOf(markedCellAt(*empty, *pointer)).translated(empty->offset),
            overlay_colour::selection);
    }
    QRect extent;
    for (const Cell cell : marked_.cells) {
        extent |= marked_.grid.boundsOf(cell).translated(marked_.offset);
    }
    if (!occurrences_.isEmpty()) {
        overlay.label(QPointF(QRectF(extent).center().x(), extent.bottom() + 1),
                      QObject::tr("Enter: make a prop"), overlay_colour::selection, {0, 14});
    }
}

QString MarkTool::hint() const {
    if (!emptyMarks()) {
        return QObject::tr("There is no visible tile layer to mark");
    }
    return marked_.cells.empty()
               ? QObject::tr("Drag over the tiles of a tree or a house to make one prop from them")
               : QObject::tr("Enter: make a prop · Shift: mark more · Right button or Ctrl: "
                             "unmark · Esc: unmark all");
}

std::optional<TileMarks> MarkTool::emptyMarks() const {
    const Document& document = context_.level.document();
    std::optional<TileMarks> empty;
    for (int index = 0; index < document.layerCount(); ++index) {
        const LayerSettings& layer = document.layer(index).settings;
        if (layer.grid && layer.visible) {
            empty = {*layer.grid, onScreen(layer.offset)};
            if (index == context_.level.selection().layer()) {
                break;
            }
        }
    }
    return empty;
}

void MarkTool::updateOccurrences() {
    const Level& level = context_.level.document().level();
    TileProp pattern =
        patternOf(level, layersUnder(level, context_.level.live().appearances, marked_));
    occurrences_ = occurrenceBounds(level, pattern);
    pattern.partial = true;
    partialOccurrences_ = occurrenceBounds(level, pattern);
    const QSet<QRect> whole(occurrences_.begin(), occurrences_.end());
    partialOccurrences_.removeIf([&](const QRect& place) { return whole.contains(place); });
}

} // namespace upstage
