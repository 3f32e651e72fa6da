#include "ui/session/scattering.hpp"

#include "collision/dragging.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"
#include "model/random_brush.hpp"

#include <QLineF>
#include <QRandomGenerator>
#include <QtMath>

namespace upstage {

// This is dart throwing on a jittered grid.
Scatter::Scatter(OpenLevel& level, int spacing)
    : level_(level), spacing_(spacing), seed_(QRandomGenerator::global()->generate()) {
    Q_ASSERT(!level.brushProps().isEmpty());
    for (const QString& prop : spacing > 0 ? QStringList() : level.brushProps()) {
        spacing_ =
            std::max({spacing_, level.live().appearances.get(prop)->bounds.width() * 3 / 4, 4});
    }
}

Edits Scatter::around(QPoint point) {
    const std::optional<int> layer = level_.selection().objectLayer();
    if (!layer) {
        return {};
    }
    const QStringList& props = level_.brushProps();
    const std::vector<double> weights = weightsOf(level_.document(), props);
    IdMaker maker(level_.document());
    std::vector<Object> added;
    const auto tryAt = [&](QPoint spot) {
        if (isFree(spot, added)) {
            const QString& prop = props[static_cast<qsizetype>(
                pickWeighted(weights, chanceAt(seed_, {spot.y(), spot.x()})))];
            added.push_back({maker.idFor(prop), prop, withinWorld(atHeight(spot))});
        }
    };
    // A click puts one object exactly where it points.
    if (tried_.isEmpty()) {
        tryAt(point);
    }
    const QPoint middle(qFloor(point.x() / static_cast<double>(spacing_)),
                        qFloor(point.y() / static_cast<double>(spacing_)));
    constexpr int side = 5;
    for (int index = 0; index < side * side; ++index) {
        const QPoint square = middle + QPoint(index % side - side / 2, index / side - side / 2);
        const Cell cell{square.y(), square.x()};
        const QPoint spot =
            ((square + QPointF(chanceAt(seed_ + 1, cell), chanceAt(seed_ + 2, cell))) * spacing_)
                .toPoint();
        if (QLineF(spot, point).length() <= radius() && !tried_.contains(square)) {
            tried_.insert(square);
            tryAt(spot);
        }
    }
    return addObjects(level_.document(), *layer, std::move(added));
}

bool Scatter::isFree(QPoint point, const std::vector<Object>& added) const {
    const Document& document = level_.document();
    const auto isNear = [&](Vec3 other) {
        return QLineF(onScreen(other), point).length() < spacing_;
    };
    const auto isInTheWay = [&](const DrawItem& sprite) {
        return !sprite.item->id.isEmpty() &&
               document.layer(sprite.item->layer).settings.editable() &&
               isNear(sprite.placement.position);
    };
    const std::optional<QRect>& bounds = document.level().settings.bounds;
    return (!bounds || bounds->contains(point)) &&
           std::ranges::none_of(added, isNear, &Object::at) &&
           std::ranges::none_of(
               level_.scene().visible(
                   QRect(point, point).adjusted(-spacing_, -spacing_, spacing_, spacing_)),
               isInTheWay) &&
           DraggedObjects(level_.scene(),
                          level_.live().appearances.get(level_.brushProps().front())->look, false)
                   .lift(atHeight(point)) == 0;
}

} // namespace upstage
