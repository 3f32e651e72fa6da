#include "export/tiled/tiled_markers.hpp"

#include "export/records.hpp"
#include "export/tiled/tiled_identity.hpp"
#include "model/tiled_hints.hpp"

#include <QLineF>
#include <QLocale>
#include <QtMath>

namespace upstage {
namespace {

/// Returns the top and left sides of a rectangle or an ellipse, if Tiled can store it. Tiled's
/// frames have right angles, and their corners go clockwise.
std::optional<std::pair<QLineF, QLineF>> rightAngledFrameOf(const Marker& marker) {
    if (marker.shape != Marker::Shape::Rectangle && marker.shape != Marker::Shape::Ellipse) {
        return std::nullopt;
    }
    const QLineF first(marker.points[0], marker.points[1]);
    const QLineF second(marker.points[0], marker.points[3]);
    constexpr double tolerance = 0.01;
    if (std::abs(first.dx() * second.dx() + first.dy() * second.dy()) >
        tolerance * std::max(first.length(), second.length())) {
        return std::nullopt;
    }
    // A side of length 0 has no direction, so it cannot define the rotation.
    const bool clockwise =
        first.length() > 0 && first.dx() * second.dy() >= first.dy() * second.dx();
    return clockwise ? std::pair(first, second) : std::pair(second, first);
}

/// An ellipse in a slanted frame becomes a polygon.
QPolygonF markerCornersOf(const Marker& marker) {
    if (marker.shape != Marker::Shape::Ellipse) {
        return marker.points;
    }
    constexpr int corners = 32;
    const QPolygonF& frame = marker.points;
    QPolygonF outline;
    for (int index = 0; index < corners; ++index) {
        const double angle = qDegreesToRadians(360.0 * index / corners);
        outline << frame[0] + (frame[1] - frame[0]) * (1 + std::cos(angle)) / 2 +
                       (frame[3] - frame[0]) * (1 + std::sin(angle)) / 2;
    }
    return outline;
}

/// Returns the number without its rounding errors, which differ between processors.
QString decimalText(double value) {
    constexpr double steps = 10'000;
    return QString::number(std::round(value * steps) / steps + 0.0, 'f',
                           QLocale::FloatingPointShortest);
}

void writeText(TmxWriter& map, const Json::Members& style, const QString& text) {
    constexpr std::array keys{"fontfamily", "pixelsize", "wrap",    "color",  "bold",  "italic",
                              "underline",  "strikeout", "kerning", "halign", "valign"};
    map.open("text", {});
    for (const char* key : keys) {
        if (const Json* value = findMember(style, QString::fromLatin1(key))) {
            const auto* flag = value->as<bool>();
            map.add({{key, flag != nullptr ? QString::number(*flag ? 1 : 0)
                                           : propertyText(*value).value}});
        }
    }
    map.text(text);
    map.close();
}

} // namespace

void writeTiledMarker(TmxWriter& map, const Marker& marker, int id, QPoint mapCorner,
                      bool isFromTiled) {
    const auto hint = [&](QLatin1String name) {
        return findMember(marker.properties, QString(name));
    };
    const QPointF first = marker.points.front();
    map.open("object", {{"id", id},
                        {"name", isFromTiled ? builtInOf(marker.properties, "name") : marker.id},
                        {"x", decimalText(first.x() - mapCorner.x())},
                        {"y", decimalText(first.y() - mapCorner.y())}});
    if (const QString kind = builtInOf(marker.properties, "class"); !kind.isEmpty()) {
        map.add({{"type", kind}});
    }
    if (hint(hints::hidden) != nullptr) {
        map.add({{"visible", 0}});
    }
    const auto frame = rightAngledFrameOf(marker);
    if (frame) {
        const auto& [top, side] = *frame;
        map.add({{"width", decimalText(top.length())},
                 {"height", decimalText(side.length())},
                 {"rotation", decimalText(qRadiansToDegrees(std::atan2(top.dy(), top.dx())))}});
    }
    map.properties(marker.properties);
    if (const Json* style = hint(hints::text);
        style != nullptr && style->as<Json::Members>() != nullptr) {
        writeText(map, *style->as<Json::Members>(), builtInOf(marker.properties, "text"));
    } else if (marker.shape == Marker::Shape::Point) {
        map.leaf("point", {});
    } else if (!frame) {
        QStringList pairs;
        for (const QPointF point : markerCornersOf(marker).translated(-first)) {
            pairs << decimalText(point.x()) + u',' + decimalText(point.y());
        }
        map.leaf(marker.shape == Marker::Shape::Polyline ? "polyline" : "polygon",
                 {{"points", pairs.join(u' ')}});
    } else if (marker.shape == Marker::Shape::Ellipse) {
        map.leaf("ellipse", {});
    } else if (hint(hints::capsule) != nullptr) {
        map.leaf("capsule", {});
    }
    map.close();
}

} // namespace upstage
