#include "ui/canvas/overlays.hpp"

#include "ui/tools/canvas_tool.hpp"

namespace upstage {
namespace {

/// More overlays than this would hide the level and slow the canvas.
constexpr std::size_t maxOverlaySprites = 1'200;
constexpr qsizetype maxSelectionFrames = 2'000;
constexpr qsizetype maxDropLines = 12;
/// The grid is hidden if its cells are fewer widget pixels across than this.
constexpr double minGridCellSide = 6;

QPointF middleOf(const QRect& bounds) {
    return QRectF(bounds).center();
}

void paintGrid(OverlayPainter& overlay, const TileGrid& grid, QPoint offset, const QRect& view) {
    if (std::min(grid.size.width(), grid.size.height()) * overlay.toWidget().m11() <
        minGridCellSide) {
        return;
    }
    QList<QLineF> lines;
    for (const Cell cell : grid.cellsIn(view.translated(-offset))) {
        // Draw half of each outline. The neighbouring cells draw the other half.
        const QPolygonF outline = overlay.toWidget().map(grid.outlineOf(cell).translated(offset));
        for (qsizetype i = 0; i < outline.size() / 2; ++i) {
            lines << QLineF(outline[i], outline[i + 1]);
        }
    }
    overlay.painter().setPen(QPen(QColor(150, 150, 160, 110), 0));
    overlay.painter().drawLines(lines);
}

void paintGraph(OverlayPainter& overlay, LevelScene& scene, const QRect& view) {
    for (int group = 0; group < scene.groupCount(); ++group) {
        for (const sortcore::Edge& edge : scene.sorter(group).edges(fromQRect(view))) {
            const DrawItem behind = scene.resolve(group, edge.behind);
            const DrawItem front = scene.resolve(group, edge.front);
            const auto shown = [&](const DrawItem& sprite) {
                return scene.document().layer(sprite.item->layer).settings.visible;
            };
            const bool pinned =
                edge.reason == sortcore::Reason::Pin || edge.reason == sortcore::Reason::PinChain;
            // A dropped edge is hidden if it causes no wrong pixels.
            if (shown(behind) && shown(front) && (!edge.dropped || edge.pixels > 0)) {
                paintOrderArrow(overlay, middleOf(behind.bounds()), middleOf(front.bounds()),
                                edge.dropped ? ArrowKind::Dropped
                                : pinned     ? ArrowKind::Pin
                                             : ArrowKind::Plain,
                                edge.reason == sortcore::Reason::Pin);
            }
        }
    }
}

} // namespace

void paintOrderArrow(OverlayPainter& overlay, QPointF behind, QPointF front, ArrowKind kind,
                     bool pinned) {
    QPointF middle;
    switch (kind) {
    case ArrowKind::Plain:
        middle = overlay.arrow(behind, front, overlay_colour::plain, 1, Qt::SolidLine,
                               OverlayPainter::Head::Open);
        break;
    case ArrowKind::Pin:
        middle = overlay.arrow(behind, front, overlay_colour::pin, 2.5, Qt::SolidLine,
                               OverlayPainter::Head::Solid);
        break;
    case ArrowKind::Cycle:
        middle = overlay.arrow(behind, front, overlay_colour::cycle, 2.5, Qt::DashLine,
                               OverlayPainter::Head::Solid);
        break;
    case ArrowKind::Dropped:
        overlay.cross(overlay.arrow(behind, front, overlay_colour::wrong, 2, Qt::DotLine,
                                    OverlayPainter::Head::Open),
                      overlay_colour::wrong);
        return;
    }
    if (pinned) {
        overlay.square(middle, overlay_colour::pin, 4);
    }
}

void paintGridAndBounds(OverlayPainter& overlay, OpenLevel& level, const ViewOptions& options,
                        const QRect& view) {
    const LevelSettings& settings = level.document().level().settings;
    if (const TileGrid* tiles = level.tileGrid();
        tiles != nullptr && (options.grid || paintsTiles(options.tool))) {
        paintGrid(overlay, *tiles,
                  onScreen(level.document().layer(level.selection().layer()).settings.offset),
                  view);
    } else if (options.grid) {
        paintGrid(overlay, settings.grid, {}, view);
    }
    if (settings.bounds) {
        overlay.painter().setPen(QPen(QColor(150, 150, 160), 0));
        overlay.painter().drawRect(
            overlay.toWidget()
                .mapRect(QRectF(*settings.bounds & view.adjusted(-99, -99, 99, 99)))
                .adjusted(-1, -1, 0, 0));
    }
}

bool paintSortOverlays(OverlayPainter& overlay, OpenLevel& level, const ViewOptions& options,
                       const QRect& view) {
    if (!options.shapes && !options.slices && !options.points && !options.graph) {
        return true;
    }
    if (overlay.toWidget().m11() < 0.5) {
        return false;
    }
    std::vector<DrawItem> sprites = level.scene().shown(view);
    std::erase_if(sprites, [&](const DrawItem& sprite) {
        return level.document().layer(sprite.item->layer).settings.sort == SortMode::Fixed;
    });
    if (sprites.size() > maxOverlaySprites) {
        return false;
    }
    for (const DrawItem& sprite : sprites) {
        if (options.slices) {
            overlay.slices(sprite.shape(), sprite.placement, overlay_colour::slice);
        }
        if (options.shapes) {
            overlay.solid(sprite.shape(), sprite.placement, overlay_colour::shape);
        }
    }
    if (options.graph) {
        paintGraph(overlay, level.scene(), view);
    }
    for (std::size_t i = 0; i < sprites.size() && options.points; ++i) {
        overlay.dot(onScreen(sprites[i].referencePoint()), overlay_colour::plain);
    }
    return true;
}

void paintSelection(OverlayPainter& overlay, OpenLevel& level, const QRect& view) {
    LevelScene& scene = level.scene();
    const Selection& selection = level.selection();
    QList<QRectF> frames;
    for (const QString& name : selection.names().mid(0, maxSelectionFrames)) {
        if (const QRect bounds = scene.shownBoundsOf(name); bounds.intersects(view)) {
            frames << overlay.toWidget().mapRect(QRectF(bounds)).adjusted(-2, -2, 1, 1);
        }
    }
    overlay.painter().setPen(
        QPen(QColor(0, 0, 0, 150), 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    overlay.painter().drawRects(frames);
    overlay.painter().setPen(QPen(overlay_colour::selection, 1));
    overlay.painter().drawRects(frames);
    if (selection.names().size() > maxDropLines) {
        return;
    }
    for (const QString& id : selection.ids()) {
        if (!level.document().object(id)->heldBy && scene.boundsOf(id).intersects(view) &&
            scene.shownBoundsOf(id) == scene.boundsOf(id)) {
            paintDropLine(overlay, scene, scene.spritesOf(id).front().placement.position, id);
        }
    }
    for (const Pin& pin : level.document().level().pins) {
        const QRect behind = selection.contains(pin.behind) || selection.contains(pin.front)
                                 ? scene.boundsOf(pin.behind)
                                 : QRect();
        if (const QRect front = scene.boundsOf(pin.front);
            behind.intersects(view) && front.intersects(view)) {
            paintOrderArrow(overlay, middleOf(behind), middleOf(front), ArrowKind::Pin, true);
        }
    }
}

void paintCameraFrame(OverlayPainter& overlay, const QRect& frame, const QRect& view) {
    for (const QRect& unseen : QRegion(view.adjusted(-1, -1, 1, 1)).subtracted(frame)) {
        overlay.painter().fillRect(overlay.toWidget().mapRect(QRectF(unseen)),
                                   QColor(0, 0, 0, 130));
    }
    overlay.polygon(QRectF(frame), overlay_colour::plain);
    overlay.label(frame.topLeft(), QObject::tr("%1 × %2").arg(frame.width()).arg(frame.height()),
                  overlay_colour::plain, {38, -13});
}

void paintCycles(OverlayPainter& overlay, OpenLevel& level, const QRect& view, bool all) {
    for (const auto& problem : level.problems().problems()) {
        const std::vector<CycleLink>& cycle = problem->cycle;
        if (cycle.empty() || !problem->area.intersects(view)) {
            continue;
        }
        const bool shown =
            level.shownProblem() && problem->message == level.shownProblem()->message;
        if (!shown && !all) {
            if (const QRect overlap = cycle.back().bounds & cycle.front().bounds;
                overlap.isValid()) {
                overlay.cross(middleOf(overlap), overlay_colour::wrong, 4);
            }
            continue;
        }
        for (std::size_t i = 0; i < cycle.size(); ++i) {
            if (shown) {
                overlay.polygon(QRectF(cycle[i].bounds), overlay_colour::cycle, 0, Qt::DashLine);
            }
            paintOrderArrow(
                overlay, middleOf(cycle[i].bounds), middleOf(cycle[(i + 1) % cycle.size()].bounds),
                cycle[i].dropped ? ArrowKind::Dropped : ArrowKind::Cycle, cycle[i].isPin());
        }
        for (std::size_t i = 0; i < cycle.size() && shown; ++i) {
            overlay.stackedLabel(QPointF(middleOf(cycle[i].bounds).x(), cycle[i].bounds.top()),
                                 cycle[i].name, overlay_colour::cycle, {0, -11});
        }
    }
}

void paintLegend(QPainter& painter, QPoint corner) {
    const std::array rows{std::pair{ArrowKind::Plain, QObject::tr("is behind")},
                          std::pair{ArrowKind::Pin, QObject::tr("pinned behind")},
                          std::pair{ArrowKind::Cycle, QObject::tr("in a cycle")},
                          std::pair{ArrowKind::Dropped, QObject::tr("dropped")}};
    const int step = painter.fontMetrics().height() + 5;
    const QRect background(
        corner - QPoint(0, 4 * step + 10),
        QSize(84 + painter.fontMetrics().horizontalAdvance(rows[1].second), 4 * step + 10));
    painter.fillRect(background, QColor(16, 12, 24, 220));
    OverlayPainter overlay(painter, {});
    int y = background.top() + 5;
    for (const auto& [kind, text] : rows) {
        paintOrderArrow(overlay, QPoint(background.left() + 8, y + step * 2 / 3),
                        QPoint(background.left() + 68, y + step * 2 / 3), kind,
                        kind == ArrowKind::Pin);
        painter.setPen(overlay_colour::plain);
        painter.drawText(QRect(background.left() + 74, y, background.width(), step),
                         Qt::AlignVCenter, text);
        y += step;
    }
}

} // namespace upstage
