#include "authoring/arranging.hpp"

#include "model/holding.hpp"
#include "model/object_edits.hpp"

namespace upstage {
namespace {

/// What an object covers along one axis.
struct Stretch {
    QString id;
    qint64 low = 0;
    qint64 high = 0;
};

int Vec3::*axisOf(Arrangement arrangement) {
    const bool inDepth = arrangement == Arrangement::AlignNear ||
                         arrangement == Arrangement::AlignFar ||
                         arrangement == Arrangement::SpreadInDepth;
    return inDepth ? &Vec3::z : arrangement == Arrangement::AlignHeights ? &Vec3::y : &Vec3::x;
}

Stretch stretchOf(const LevelScene& scene, const QString& id, int Vec3::*axis) {
    if (axis == &Vec3::x) {
        const QRect art = scene.boundsOf(id);
        return {id, art.x(), art.x() + art.width()};
    }
    Stretch stretch{id, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
    for (const DrawItem& sprite : scene.spritesOf(id)) {
        const sortcore::Box box = sprite.shape().bounds(sprite.placement);
        stretch.low = std::min<qint64>(stretch.low, box.min.*axis);
        stretch.high = std::max<qint64>(stretch.high, box.max.*axis);
    }
    return stretch;
}

} // namespace

Edits arrangeObjects(const LevelScene& scene, const QStringList& ids, Arrangement arrangement) {
    int Vec3::*const axis = axisOf(arrangement);
    std::vector<Stretch> stretches;
    for (const QString& id : withoutHeld(scene.document(), ids)) {
        stretches.push_back(stretchOf(scene, id, axis));
    }
    if (stretches.size() < 2) {
        return {};
    }
    std::ranges::stable_sort(stretches, {}, [](const Stretch& s) { return s.low + s.high; });
    const qint64 low = std::ranges::min(stretches, {}, &Stretch::low).low;
    const qint64 high = std::ranges::max(stretches, {}, &Stretch::high).high;
    qint64 gaps = stretches.back().high - stretches.front().low;
    for (const Stretch& stretch : stretches) {
        gaps -= stretch.high - stretch.low;
    }

    QHash<QString, qint64> shifts;
    qint64 filled = stretches.front().low;
    for (const Stretch& stretch : stretches) {
        qint64 shift = low - stretch.low;
        if (arrangement == Arrangement::AlignRight || arrangement == Arrangement::AlignFar) {
            shift = high - stretch.high;
        } else if (arrangement == Arrangement::AlignCentres) {
            // Rounds down on both sides of zero, so that those from the left and the right meet.
            shift = (low + high - stretch.low - stretch.high) >> 1;
        } else if (arrangement == Arrangement::SpreadAcross ||
                   arrangement == Arrangement::SpreadInDepth) {
            shift = filled + gaps * shifts.size() / (std::ssize(stretches) - 1) - stretch.low;
        }
        filled += stretch.high - stretch.low;
        shifts.insert(stretch.id, shift);
    }
    return moveObjects(scene.document(), ids, [&](const QString& id, Vec3 position) {
        position.*axis += static_cast<int>(shifts.value(id));
        return position;
    });
}

} // namespace upstage
