#include "audit/detect/suspect_finder.hpp"

#include "audit/detect/depth_image.hpp"
#include "authoring/shape_fitting.hpp"
#include "model/shape_edits.hpp"

#include <utility>

namespace upstage::audit {
namespace {

/// The fitter is less sure than this of art that is only translucent or scattered.
constexpr int leastRugConfidence = 50;

/// A hollow or crooked solid, such as a pen or a counter, was made on purpose.
bool isPlainSolid(const sortcore::Shape& shape) {
    const sortcore::Box box = shape.bounds();
    const auto isSolidAt = [&](int across, int deep) {
        return shape
            .topAt(box.min.x + (box.max.x - box.min.x) * across / 6,
                   box.min.z + (box.max.z - box.min.z) * deep / 6)
            .has_value();
    };
    return box.min.z == box.max.z ||
           (shape.sliceCount() == 1 && isSolidAt(3, 3) && isSolidAt(2, 2) && isSolidAt(4, 2) &&
            isSolidAt(2, 4) && isSolidAt(4, 4));
}

/// Returns whether it is one sprite that could hide feet, and is too low on screen to be a figure.
bool mayBeRug(const ObjectCopy& object) {
    const Appearance& appearance = *object.appearance;
    if (object.role != ObjectCopy::Role::Scenery || object.holder >= 0 || !object.shown ||
        appearance.look.role() != Role::Scenery || !appearance.look.parts().front().solid ||
        !appearance.isIntact() || appearance.partNames.size() != 1) {
        return false;
    }
    const QRect art = appearance.cels.front().front().bounds;
    const sortcore::Box box = appearance.look.parts().front().shape.bounds();
    return box.max.y > fitTolerance && box.max.y - box.min.y > fitTolerance && !art.isEmpty() &&
           art.height() <= art.width() && isPlainSolid(appearance.look.parts().front().shape);
}

bool looksFlat(const Appearance& appearance, const FitHints& hints) {
    const Cel& cel = appearance.cels.front().front();
    const std::optional<Proposal> proposal = proposeShape(cel.image, cel.bounds.topLeft(), hints);
    return proposal && proposal->parts.empty() && proposal->confidence >= leastRugConfidence &&
           boundingBox(proposal->shape).min.y == boundingBox(proposal->shape).max.y;
}

/// A card reaches below its object where the art does, but it stands on the object's floor.
int floorOf(const ObjectCopy& object) {
    const sortcore::Box box = object.appearance->look.parts().front().shape.bounds();
    return object.placement.position.y + std::max(box.min.y, 0);
}

} // namespace

std::optional<std::vector<Suspect>> SuspectFinder::find(const AuditInput& input,
                                                        const RunControl& control) {
    if (input.options().ySort) {
        return std::vector<Suspect>();
    }
    if (area_ != input.paintedArea()) {
        std::optional<TileSuspects> found =
            findTileSuspects(input.paintedArea(), input.images(), tiles_.models, control);
        if (!found) {
            return std::nullopt;
        }
        if (area_.level.settings != input.paintedArea().level.settings) {
            rugs_.clear();
        }
        tiles_ = std::move(*found);
        area_ = input.paintedArea();
    }
    std::vector<Suspect> suspects = tiles_.suspects;
    return addRugs(input, control, suspects) ? std::optional(std::move(suspects)) : std::nullopt;
}

bool SuspectFinder::addRugs(const AuditInput& input, const RunControl& control,
                            std::vector<Suspect>& suspects) {
    const FitHints hints = fitHintsOf(area_.level.settings);
    decltype(rugs_) used;
    for (const ObjectCopy& object : input.objects()) {
        if (!mayBeRug(object) || area_.standingProps.contains(object.prop) ||
            (object.isTile && !tiles_.spareTiles.contains(object.name))) {
            continue;
        }
        if (control.cancelled()) {
            return false;
        }
        const auto [known, isNew] = rugs_.try_emplace(object.appearance);
        if (isNew && looksFlat(*object.appearance, hints)) {
            known->second = std::make_shared<SuspectModel>(SuspectModel{
                GlitchKind::Rug, object.prop, object.appearance, {}, {}, {object.prop}});
        }
        used.insert(*known);
        if (known->second) {
            suspects.push_back(
                {known->second, object.placement, floorOf(object), {object.name}, object.name});
        }
    }
    rugs_ = std::move(used);
    return true;
}

} // namespace upstage::audit
