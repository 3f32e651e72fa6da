#include "authoring/part_cutting.hpp"

#include "authoring/shape_fitting.hpp"
#include "model/piece_edits.hpp"
#include "model/shape_edits.hpp"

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

struct CutSource {
    std::size_t part = 0;
    /// The cut takes only a detail, such as a hand, and leaves the part its top and its foot.
    bool keepsItsForm = false;
};

CutSource partMostlyInside(Prop prop, const QPolygon& outline, ImageCache& images) {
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
    const std::size_t part = most - counts.begin();
    const Cel& cel = still.cels.front()[part];
    const QRect cut = outline.boundingRect();
    return {part, cut.top() > cel.bounds.top() && cut.bottom() <= cel.bounds.bottom() &&
                      4 * *most < pixelsInside(cel, QRectF(cel.bounds))};
}

/// If its footprint is wholly behind the other's, it is more likely to be above it: centred on a
/// trunk, or flush with the front of what is about as wide as itself.
void raiseOver(PropPart& part, const ShapeSpec& other) {
    const ShapeSpec fitted = part.shape.value();
    const sortcore::Box upper = boundingBox(fitted);
    const sortcore::Box lower = boundingBox(other);
    if (upper.min.z > lower.max.z) {
        const bool onTrunk = 2 * (lower.max.x - lower.min.x) < upper.max.x - upper.min.x;
        const int lift = onTrunk ? footOf(fitted).z - footOf(other).z : upper.min.z - lower.min.z;
        reshape(part, fitted, withBase(fitted, fitted.min.y + lift));
    }
}

} // namespace

void cutAndFit(Prop& prop, const QPolygon& outline, View view, ImageCache& images) {
    const auto [source, keepsItsForm] = partMostlyInside(prop, outline, images);
    cutPart(prop, source, outline);
    const std::size_t piece = prop.parts.size() - 1;
    prop.parts[piece].shape = prop.parts[source].shape; // For its base.
    const bool shaped = keepsItsForm && prop.parts[source].shape;
    if (!(shaped || fitPart(prop, source, view, images)) || !fitPart(prop, piece, view, images)) {
        throw std::invalid_argument(
            QObject::tr("a cut must leave some art on each side").toStdString());
    }
    if (prop.parts[source].shape->image.isEmpty()) {
        raiseOver(prop.parts[piece], prop.parts[source].shape.value());
    }
    if (!shaped) {
        raiseOver(prop.parts[source], prop.parts[piece].shape.value());
    }
}

} // namespace upstage
