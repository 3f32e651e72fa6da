#include "model/animation_edits.hpp"

#include "model/adjustment.hpp"
#include "model/names.hpp"
#include "model/shape_edits.hpp"

#include <stdexcept>

namespace upstage {

QSize likelyCell(QSize sheet, QSize still) {
    if (still != sheet && !still.isEmpty() && sheet.width() % still.width() == 0 &&
        sheet.height() % still.height() == 0) {
        return still;
    }
    const int side = std::max(1, std::min(sheet.width(), sheet.height()));
    if (sheet.width() % side == 0 && sheet.height() % side == 0) {
        return {side, side};
    }
    // Assume one row of upright figures, with the largest width that divides the sheet.
    int width = side;
    while (sheet.width() % width != 0) {
        --width;
    }
    return {width, sheet.height()};
}

void addAnimation(Prop& prop, const QString& name, const SheetRun& run, QSize still,
                  QPoint corner) {
    if (run.count < 1 || run.first < 0 || run.first + run.count > run.cellCount()) {
        throw std::invalid_argument(
            QObject::tr("the frames reach outside the sheet").toStdString());
    }
    const Art shared = prop.parts.front().art;
    const auto footIn = [&](QSize region) {
        const QSize shown = adjustedFrame(region, shared.adjust).size;
        return QPoint(shown.width() / 2, shown.height());
    };
    const QPoint origin = withinProp(shared.origin - corner + footIn(run.cell) - footIn(still));
    const bool wasWholeSheet = shared.image == run.image && !shared.region;
    AnimationFrame frame{.milliseconds = run.milliseconds};
    for (PropPart& part : prop.parts) {
        if (part.art != shared) {
            frame.partArt[part.name] = part.art;
        } else if (wasWholeSheet) {
            part.art = {run.image, run.regionOf(run.first), origin, shared.adjust};
        }
    }
    Animation animation{
        unusedName(name.isEmpty() ? QStringLiteral("animation") : name, [&](const QString& wanted) {
            return indexByName(prop.animations, wanted).has_value();
        })};
    for (int index = run.first; index < run.first + run.count; ++index) {
        frame.art = Art{run.image, run.regionOf(index), origin, shared.adjust};
        animation.frames.push_back(frame);
    }
    if (wasWholeSheet) {
        prop.defaultAnimation = animation.name;
    }
    prop.animations.push_back(std::move(animation));
}

void renameAnimation(Prop& prop, std::size_t animation, const QString& name) {
    Q_ASSERT(animation < prop.animations.size());
    if (name.isEmpty() || indexByName(prop.animations, name).value_or(animation) != animation) {
        throw std::invalid_argument(
            QObject::tr("an animation needs a name that no other has").toStdString());
    }
    if (std::exchange(prop.animations[animation].name, name) == prop.defaultAnimation) {
        prop.defaultAnimation = name;
    }
}

void removeAnimation(Prop& prop, std::size_t animation) {
    Q_ASSERT(animation < prop.animations.size());
    if (prop.animations[animation].name == prop.defaultAnimation) {
        prop.defaultAnimation.clear();
    }
    prop.animations.erase(prop.animations.begin() + static_cast<std::ptrdiff_t>(animation));
}

void shiftFrame(const Prop& prop, AnimationFrame& frame, QPoint distance) {
    if (distance.isNull()) {
        return;
    }
    if (frame.art) {
        frame.art->origin = withinProp(frame.art->origin - distance);
    } else {
        for (const PropPart& part : prop.parts) {
            frame.partArt.try_emplace(part.name, part.art);
        }
    }
    for (auto& entry : frame.partArt) {
        entry.second.origin = withinProp(entry.second.origin - distance);
    }
}

} // namespace upstage
