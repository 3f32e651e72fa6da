#include "scene/part_cutting.hpp"

#include "model/piece_edits.hpp"
#include "model/shape_edits.hpp"
#include "scene/shape_fitting.hpp"

#include <stdexcept>

namespace upstage {
namespace {

int pixelsInside(const Cel& cel, const QPolygonF& outline) {
    const QRect area = cel.bounds & outline.boundingRect().toAlignedRect();
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (qAlpha(cel.image.pixel(QPoint(x, y) - cel.bounds.topLeft())) != 0 &&
                outline.containsPoint({x + 0.5, y + 0.5}, Qt::OddEvenFill)) {
                ++count;
            }
        }
    }
    return count;
}

std::size_t partMostlyInside(Prop prop, const QPolygon& outline, ImageCache& images) {
    prop.defaultAnimation.clear();
    const Appearance still = Appearance::of(prop, {}, images);
    std::vector<int> counts;
    for (const Cel& cel : still.cels.front()) {
        counts.push_back(pixelsInside(cel, outline));
    }
    const auto most = std::ranges::max_element(counts);
    if (*most == 0) {
        throw std::invalid_argument(QObject::tr("there is no art inside the cut").toStdString());
    }
    return most - counts.begin();
}

/// If its footprint is wholly behind the other's, it is more likely to be above it.
void raiseOver(PropPart& part, const ShapeSpec& other) {
    if (part.shape && boxRound(*part.shape).min.z > boxRound(other).max.z) {
        const ShapeSpec fitted = *part.shape;
        reshape(part, fitted, withBase(fitted, fitted.min.y + footOf(fitted).z - footOf(other).z));
    }
}

} // namespace

void cutAndFit(Prop& prop, const QPolygon& outline, View view, ImageCache& images) {
    const std::size_t source = partMostlyInside(prop, outline, images);
    cutPart(prop, source, outline);
    const std::size_t piece = prop.parts.size() - 1;
    prop.parts[piece].shape = prop.parts[source].shape; // For its base.
    if (!fitPart(prop, source, view, images) || !fitPart(prop, piece, view, images)) {
        throw std::invalid_argument(
            QObject::tr("a cut must leave some art on each side").toStdString());
    }
    raiseOver(prop.parts[piece], prop.parts[source].shape.value());
    raiseOver(prop.parts[source], prop.parts[piece].shape.value());
}

} // namespace upstage
