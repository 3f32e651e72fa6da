#include "ui/canvas/marker_overlay.hpp"

#include "model/kinds.hpp"
#include "model/properties.hpp"
#include "ui/kit/icons.hpp"
#include "ui/session/short_names.hpp"
#include "ui/tools/marker_painting.hpp"
#include "ui/tools/target_tool.hpp"

#include <QPixmapCache>

namespace upstage {
namespace {

/// More markers than this would hide the level and slow the canvas.
constexpr std::size_t maxMarkerNames = 150;
constexpr std::size_t maxMarkerOutlines = 3'000;
constexpr int maxLinkArrows = 300;
constexpr int kindIconSide = 18;

/// Returns the name that a map gave it. An id that the editor made says no more than the kind does.
QString captionOf(const Document& document, const Marker& marker, const ItemKind* kind) {
    if (const Json* name = findMember(marker.properties, u"name");
        name != nullptr && typeOf(*name) == PropertyType::String) {
        return plainValue(*name).toString();
    }
    constexpr qsizetype madeEnding = 7;
    const bool isMade = kind != nullptr && marker.id.size() == kind->name.size() + madeEnding &&
                        marker.id.startsWith(QString(kind->name).replace(u' ', u'-'));
    return isMade ? kind->name : shortNameOf(document, marker.id);
}

/// Returns where the name goes: at the start of a line, or at the top of an area.
QPointF captionPointOf(const Marker& marker) {
    const QRectF bounds = marker.points.boundingRect();
    return marker.shape == Marker::Shape::Polyline ? marker.points.front()
           : marker.shape == Marker::Shape::Polygon
               ? *std::ranges::min_element(marker.points, {}, &QPointF::y)
               : QPointF(bounds.center().x(), bounds.top());
}

/// `centre` is a point of the widget.
void paintKindIcon(QPainter& painter, const ItemKind& kind, QPointF centre) {
    const double ratio = painter.device()->devicePixelRatio();
    const QString key = QStringLiteral("kind %1 %2 ").arg(kind.colour).arg(ratio) + kind.icon;
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        QPixmapCache::insert(
            key, pixmap = iconOf(kind).pixmap(QSize(kindIconSide, kindIconSide), ratio));
    }
    const QRectF box(centre - QPointF(kindIconSide, kindIconSide) / 2,
                     QSizeF(kindIconSide, kindIconSide));
    painter.fillRect(box.adjusted(-1, -1, 1, 1), QColor(16, 12, 24, 220));
    painter.drawPixmap(box.toRect(), pixmap);
}

void paintCaption(OverlayPainter& overlay, const Document& document, const Marker& marker) {
    const ItemKind* kind = kindNamedBy(marker.properties, document.level().settings.kinds);
    const QFontMetrics metrics = overlay.painter().fontMetrics();
    const QString caption =
        metrics.elidedText(captionOf(document, marker, kind), Qt::ElideRight, 200);
    overlay.label(captionPointOf(marker), caption,
                  kind != nullptr ? QColor(kind->colour) : plainMarkerColour, {0, -16});
    if (kind != nullptr) {
        paintKindIcon(
            overlay.painter(), *kind,
            overlay.toWidget().map(captionPointOf(marker)) -
                QPointF((metrics.horizontalAdvance(caption) + kindIconSide) / 2.0 + 6, 16));
    }
}

} // namespace

void paintMarkers(OverlayPainter& overlay, OpenLevel& level, const QRect& view) {
    const Document& document = level.document();
    const std::vector<ItemKind>& kinds = document.level().settings.kinds;
    std::vector<const Marker*> shown;
    for (const Layer& layer : document.level().layers) {
        for (const Marker& marker : layer.settings.markers) {
            if (layer.settings.visible && shown.size() < maxMarkerOutlines &&
                marker.points.boundingRect().adjusted(-1, -1, 1, 1).intersects(view)) {
                const ItemKind* kind = kindNamedBy(marker.properties, kinds);
                const bool isSelected = level.selection().contains(marker.id);
                paintMarkerOutline(overlay, *shown.emplace_back(&marker),
                                   isSelected        ? overlay_colour::selection
                                   : kind != nullptr ? QColor(kind->colour)
                                                     : plainMarkerColour,
                                   isSelected ? 2 : 1);
            }
        }
    }
    for (std::size_t index = 0; index < shown.size() && shown.size() <= maxMarkerNames; ++index) {
        paintCaption(overlay, document, *shown[index]);
    }
    // Objects have no outlines, so only their icons tell their kinds.
    if (overlay.toWidget().m11() >= 1 &&
        std::ranges::any_of(kinds, [](const ItemKind& kind) { return !kind.shape; })) {
        for (const DrawItem& sprite : level.scene().shown(view)) {
            if (const ItemKind* kind = sprite.sprite.part == 0 && !sprite.item->id.isEmpty()
                                           ? kindOf(document, sprite.item->id)
                                           : nullptr) {
                const QRectF bounds = sprite.maskBounds();
                paintKindIcon(overlay.painter(), *kind,
                              overlay.toWidget().map(QPointF(bounds.center().x(), bounds.top())) -
                                  QPointF(0, 12));
            }
        }
    }
}

void paintLinks(OverlayPainter& overlay, OpenLevel& level, const QRect& view) {
    const Document& document = level.document();
    int drawn = 0;
    for (const std::vector<Link>& links : level.problems().links().links()) {
        for (const Link& link : links) {
            const auto marker = document.locateMarker(link.from);
            if (!document.layer(marker ? marker->layer : document.locate(link.from)->layer)
                     .settings.visible) {
                continue;
            }
            const QPointF from = linkPointOf(level, link.from);
            const QPointF to = document.hasId(link.to) ? linkPointOf(level, link.to) : from;
            if (!QRectF(from, to).normalized().adjusted(-1, -1, 1, 1).intersects(view) ||
                ++drawn > maxLinkArrows) {
                continue;
            }
            const ItemKind* kind = kindOf(document, link.from);
            const QColor colour = kind != nullptr ? QColor(kind->colour) : plainMarkerColour;
            if (!document.hasId(link.to)) {
                overlay.cross(from, overlay_colour::wrong);
            } else if (from != to) {
                const QPointF middle = overlay.arrow(from, to, colour, 1.5, Qt::SolidLine,
                                                     OverlayPainter::Head::Solid);
                if (level.selection().contains(link.from)) {
                    overlay.label(middle, link.property, colour);
                }
            }
        }
    }
}

} // namespace upstage
