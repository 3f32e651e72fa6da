#include "model/animation_edits.hpp"

#include "model/adjustment.hpp"
#include "model/names.hpp"
#include "model/shape_edits.hpp"

#include <stdexcept>

namespace upstage {

void addAnimation(Prop& prop, const QString& name, const SheetRun& run, QSize still,
                  QPoint corner) {
    if (run.regions.isEmpty()) {
        throw std::invalid_argument(QObject::tr("an animation needs a frame").toStdString());
    }
    const Art shared = prop.parts.front().art;
    const auto footIn = [&](QSize region) {
        const QSize shown = adjustedFrame(region, shared.adjust).size;
        return QPoint(shown.width() / 2, shown.height());
    };
    const auto artIn = [&](const QRect& region) {
        return Art{run.image, region,
                   withinProp(shared.origin - corner + footIn(region.size()) - footIn(still)),
                   shared.adjust};
    };
    const bool wasWholeSheet = shared.image == run.image && !shared.region;
    AnimationFrame frame{.milliseconds = run.milliseconds};
    for (PropPart& part : prop.parts) {
        if (part.art != shared) {
            frame.partArt[part.name] = part.art;
        } else if (wasWholeSheet) {
            part.art = artIn(run.regions.front());
        }
    }
    Animation animation{
        unusedName(name.isEmpty() ? QStringLiteral("animation") : name, [&](const QString& wanted) {
            return indexByName(prop.animations, wanted).has_value();
        })};
    for (const QRect& region : run.regions) {
        frame.art = artIn(region);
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
