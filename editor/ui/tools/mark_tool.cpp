#include "ui/tools/mark_tool.hpp"

#include "model/tile_matching.hpp"

namespace upstage {
namespace {

/// In cells. More would be a piece of the map and no prop.
constexpr int longestMark = 64;

Cell markedCellAt(const TileMarks& marks, const PointerState& pointer) {
    return marks.grid.cellAt(pointer.position - marks.offset);
}

/// Shades the cells, with a line round them and none between them.
void paintCells(Marks& marks, const TileMarks& marked, const std::set<Cell>& cells) {
    QColor shade = ink::selection;
    shade.setAlpha(60);
    QList<QLineF> border;
    marks.painter().save();
    marks.painter().setPen(Qt::NoPen);
    marks.painter().setBrush(shade);
    for (const Cell cell : cells) {
        const QPolygonF outline = marked.grid.outlineOf(cell);
        marks.painter().drawPolygon(marks.toWidget().map(outline.translated(marked.offset)));
        for (qsizetype i = 0; i < outline.size(); ++i) {
            const QLineF side(outline[i], outline[(i + 1) % outline.size()]);
            const QPointF beyond = 2 * side.center() - outline.boundingRect().center();
            if (side.length() > 0 && !cells.contains(marked.grid.cellAt(beyond))) {
                border << side.translated(marked.offset);
            }
        }
    }
    marks.painter().restore();
    marks.lines(border, ink::selection);
}

QList<QRect> framesOfPlaces(const Level& level, const TileProp& pattern) {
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
    QObject::connect(&context.level.scene(), &LevelScene::changed, &listener_,
                     [this] { findPlaces(); });
}

void MarkTool::press(const PointerState& pointer) {
    const std::optional<TileMarks> fresh = freshMarks();
    if (drag_ || !fresh) {
        return;
    }
    const bool removes = pointer.button == Qt::RightButton || pointer.has(Qt::ControlModifier);
    if (marked_.cells.empty() || (!removes && !pointer.has(Qt::ShiftModifier))) {
        marked_ = *fresh;
    }
    drag_ = {pointer.button, removes, markedCellAt(marked_, pointer), marked_.cells};
    move(pointer);
}

void MarkTool::move(const PointerState& pointer) {
    if (!drag_) {
        return;
    }
    const auto within = [](int value, int start) {
        return std::clamp(value, start - longestMark + 1, start + longestMark - 1);
    };
    const Cell first = drag_->first;
    const Cell last = markedCellAt(marked_, pointer);
    marked_.cells = drag_->before;
    for (const Cell cell :
         cellsBetween(first, {within(last.row, first.row), within(last.column, first.column)})) {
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
        findPlaces();
    }
}

void MarkTool::clear() {
    marked_.cells.clear();
    findPlaces();
}

void MarkTool::paint(Marks& marks, const std::optional<PointerState>& pointer) const {
    paintCells(marks, marked_, marked_.cells);
    if (drag_) {
        return;
    }
    const QRect view = context_.visibleArea();
    // The first is the one that is marked.
    for (const QRect& place : places_.mid(1)) {
        if (place.intersects(view)) {
            marks.polygon(QRectF(place), ink::slice, 40);
        }
    }
    for (const QRect& place : partialPlaces_) {
        if (place.intersects(view)) {
            marks.polygon(QRectF(place), ink::slice, 0, Qt::DotLine);
        }
    }
    if (const std::optional<TileMarks> fresh = freshMarks(); fresh && pointer) {
        marks.polygon(
            fresh->grid.outlineOf(markedCellAt(*fresh, *pointer)).translated(fresh->offset),
            ink::selection);
    }
    QRect extent;
    for (const Cell cell : marked_.cells) {
        extent |= marked_.grid.boundsOf(cell).translated(marked_.offset);
    }
    if (!places_.isEmpty()) {
        marks.label(QPointF(QRectF(extent).center().x(), extent.bottom() + 1),
                    QObject::tr("Enter: make a prop"), ink::selection, {0, 14});
    }
}

QString MarkTool::hint() const {
    if (!freshMarks()) {
        return QObject::tr("There is no visible tile layer to mark");
    }
    return marked_.cells.empty()
               ? QObject::tr("Drag over the tiles of a tree or a house, to make one prop of them")
               : QObject::tr("Enter: make a prop · Shift: mark more · Right button or Ctrl: "
                             "unmark · Esc: unmark all");
}

std::optional<TileMarks> MarkTool::freshMarks() const {
    const Document& document = context_.level.document();
    std::optional<TileMarks> fresh;
    for (int index = 0; index < document.layerCount(); ++index) {
        const LayerSettings& layer = document.layer(index).settings;
        if (layer.grid && layer.visible) {
            fresh = {*layer.grid, onScreen(layer.offset)};
            if (index == context_.level.selection().layer()) {
                break;
            }
        }
    }
    return fresh;
}

void MarkTool::findPlaces() {
    const Level& level = context_.level.document().level();
    TileProp pattern =
        patternOf(level, layersUnder(level, context_.level.live().appearances, marked_));
    places_ = framesOfPlaces(level, pattern);
    pattern.partial = true;
    partialPlaces_ = framesOfPlaces(level, pattern);
    const QSet<QRect> whole(places_.begin(), places_.end());
    partialPlaces_.removeIf([&](const QRect& place) { return whole.contains(place); });
}

} // namespace upstage
