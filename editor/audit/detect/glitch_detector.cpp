#include "audit/detect/glitch_detector.hpp"

#include <sortcore/compare.hpp>

#include <algorithm>
#include <cstdlib>

namespace upstage::audit {

/// Returns whether the order of two whole sprites cannot be judged by their depths. Characters sort
/// by their feet, no order is right or wrong for a body inside something that lets it in, and a
/// pair that cutting orders pixel by pixel is right whichever comes first.
bool GlitchDetector::ignoresWholeOrder(const LocalSprite& body, const Placement& at,
                                       const LocalSprite& scenery) const {
    const sortcore::Shape& own = body.source->shape;
    const sortcore::Shape& other = scenery.source->shape;
    return (body.isCharacter && scenery.isCharacter) ||
           (!scenery.source->solid && solidsOverlap(own, at, other, scenery.placement)) ||
           (scene_.copy().cutting && hideEachOther(own, at, other, scenery.placement));
}

const std::vector<Glitch>& GlitchDetector::detect(const ActorPose& pose) {
    glitches_.clear();
    dropped_.clear();
    scene_.placeActor(pose.placement);
    for (sortcore::Cycle& cycle : scene_.newCycles()) {
        checkCycle(std::move(cycle));
    }
    const std::vector<LocalSprite>& sprites = scene_.sprites();
    for (const int body : scene_.actorGroup()) {
        if (!sprites[body].rigid) {
            continue;
        }
        scene_.findDrawn(sprites[body].art(), drawn_);
        const auto own = std::ranges::find(drawn_, body);
        for (auto other = drawn_.begin(); other != drawn_.end() && own != drawn_.end(); ++other) {
            const LocalSprite& scenery = sprites[*other];
            if (scenery.role == ObjectCopy::Role::Scenery && scenery.rigid &&
                std::ranges::find(dropped_, std::pair(std::min(body, *other),
                                                      std::max(body, *other))) == dropped_.end() &&
                !scene_.pinnedInFront(body, *other).has_value() &&
                !isReversedByCutting(body, *other)) {
                checkPair(
                    pose,
                    {sprites[body], *other, other < own, {std::max(own, other) + 1, drawn_.end()}});
            }
        }
    }
    return glitches_;
}

const std::vector<Glitch>& GlitchDetector::detectForPair(const ActorPose& pose,
                                                         const LocalSprite& body, int scenery,
                                                         bool bodyInFront) {
    glitches_.clear();
    checkPair(pose, {body, scenery, bodyInFront, {}});
    return glitches_;
}

/// The cycle's last edge is the dropped one, so the sprites of its `behind` end are drawn over
/// those of its `front` end.
void GlitchDetector::checkCycle(sortcore::Cycle cycle) {
    Q_ASSERT(!cycle.empty());
    const std::vector<LocalSprite>& sprites = scene_.sprites();
    const int over = scene_.indexOf(cycle.back().behind);
    const int under = scene_.indexOf(cycle.back().front);
    dropped_.emplace_back(std::min(over, under), std::max(over, under));
    Glitch glitch{.kind = GlitchKind::Cycle, .cycle = std::move(cycle)};
    const sortcore::Rect shared = scene_.artLedBy(over).intersected(scene_.artLedBy(under));
    scene_.findDrawn(shared, drawn_);
    if (scene_.copy().cutting) {
        scene_.findPieces(shared, pieces_);
    }
    for (auto top = drawn_.begin(); top != drawn_.end(); ++top) {
        for (auto low = drawn_.begin(); low != top && sprites[*top].leader == over; ++low) {
            if (sprites[*low].leader != under) {
                continue;
            }
            marked_.markHidden(sprites[*low], sprites[*top]);
            unmarkReversed(*low, *top);
            // Count a pixel only once if two of the hidden sprites cover it.
            for (auto between = low + 1; between != top; ++between) {
                if (sprites[*between].leader == under) {
                    marked_.hide(sprites[*between]);
                }
            }
            addVisiblePixels(glitch, {top + 1, drawn_.end()});
        }
    }
    if (glitch.pixels >= minPixels_) {
        glitches_.push_back(std::move(glitch));
    }
}

void GlitchDetector::unmarkReversed(int under, int over) {
    for (auto first = pieces_.begin(); first != pieces_.end(); ++first) {
        for (auto later = first + 1; later != pieces_.end() && first->sprite == over; ++later) {
            if (later->sprite == under) {
                marked_.unmark(first->area.intersected(later->area));
            }
        }
    }
}

/// The sorter does not report a dropped edge that cutting mends.
bool GlitchDetector::isReversedByCutting(int body, int scenery) {
    if (!scene_.copy().cutting || scene_.sorter().costlyComponents().empty()) {
        return false;
    }
    return scene_.sorter()
               .explain(scene_.sorterSpriteOf(body), scene_.sorterSpriteOf(scenery))
               .reversedPixels > 0;
}

void GlitchDetector::checkPair(const ActorPose& pose, const Pair& pair) {
    Q_ASSERT(pair.body.rigid && scene_.sprites()[pair.scenery].rigid);
    const LocalSprite& scenery = scene_.sprites()[pair.scenery];
    const LocalSprite& over = pair.bodyInFront ? pair.body : scenery;
    const LocalSprite& under = pair.bodyInFront ? scenery : pair.body;
    const bool byGraph = scene_.copy().mode == SortMode::Graph;
    if (byGraph && ignoresWholeOrder(pair.body, pair.body.placement, scenery)) {
        return;
    }
    if (over.box().max.z >= under.box().min.z) {
        marked_.markNearer(under, over);
        const std::size_t before = glitches_.size();
        report(byGraph ? GlitchKind::Unsortable : GlitchKind::YSort, pair, minPixels_);
        if (byGraph && glitches_.size() > before) {
            // If the opposite order is right on every pixel, the solids must have voted where there
            // is no art.
            marked_.markNearer(over, under);
            if (marked_.count() == 0) {
                glitches_.back().kind = GlitchKind::Misfit;
                glitches_.back().votedWithoutArt = true;
            }
        }
    }
    if (byGraph && pose.standing()) {
        checkMisfit(pair);
        checkPop(pose, pair);
    }
}

/// If both stand on one floor, the one whose foot is lower on screen should be in front.
void GlitchDetector::checkMisfit(const Pair& pair) {
    const LocalSprite& scenery = scene_.sprites()[pair.scenery];
    const DepthImage& depthImage = scenery.depthImage();
    const Vec3 at = scenery.placement.position;
    const sortcore::Box body = pair.body.box();
    if (!depthImage.misfitDepths || std::abs(pair.body.placement.position.y -
                                             std::max(scenery.box().min.y, at.y)) > fitTolerance) {
        return;
    }
    if (!pair.bodyInFront &&
        !(depthImage.footBehind && body.max.z - at.z + fitTolerance < *depthImage.footBehind)) {
        return;
    }
    marked_.markShared(pair.body, DepthImage::solid, scenery, DepthImage::opaque);
    if (pair.bodyInFront) {
        const int left = scenery.art().left;
        marked_.keepColumns([&](int x) {
            return depthImage.footInFront[x - left] < body.min.z - at.z - fitTolerance;
        });
    }
    report(GlitchKind::Misfit, pair, guessThresholdFactor * minPixels_);
}

/// Two solids cannot swap their order on a pixel in one step, unless they pass through each other.
void GlitchDetector::checkPop(const ActorPose& pose, const Pair& pair) {
    const LocalSprite& scenery = scene_.sprites()[pair.scenery];
    const auto swaps = [&](Vec3 step) {
        const Placement there{pair.body.placement.position + step - pose.placement.position,
                              pair.body.placement.flipX};
        if (ignoresWholeOrder(pair.body, there, scenery)) {
            return false;
        }
        const auto verdict =
            compareShapes(pair.body.source->shape, there, scenery.source->shape, scenery.placement);
        if (verdict) {
            return verdict->firstInFront != pair.bodyInFront;
        }
        const int own = there.position.z + pair.body.source->reference.z;
        const int other = scenery.placement.position.z + scenery.source->reference.z;
        return own != other && (own < other) != pair.bodyInFront;
    };
    if (std::ranges::any_of(pose.steps, swaps)) {
        marked_.markShared(pair.body, DepthImage::solid, scenery,
                           DepthImage::solid | DepthImage::outsideSolid);
        report(GlitchKind::Pop, pair, guessThresholdFactor * minPixels_);
    }
}

void GlitchDetector::addVisiblePixels(Glitch& glitch, std::span<const int> covers) {
    for (const int cover : covers) {
        marked_.hide(scene_.sprites()[cover]);
    }
    glitch.pixels += marked_.count();
    if (keepMarks_) {
        marked_.appendTo(glitch.marks);
    }
}

void GlitchDetector::report(GlitchKind kind, const Pair& pair, int minPixels) {
    Glitch glitch{.kind = kind, .culprit = pair.scenery};
    addVisiblePixels(glitch, pair.covers);
    if (glitch.pixels >= minPixels) {
        glitches_.push_back(std::move(glitch));
    }
}

} // namespace upstage::audit
