#include "audit/detect/glitch_detector.hpp"

#include <sortcore/compare.hpp>

namespace upstage::audit {

const std::vector<Glitch>& Inspector::inspect(const Spot& spot) {
    glitches_.clear();
    dropped_.clear();
    vicinity_.placeActor(spot.placement);
    for (sortcore::Cycle& cycle : vicinity_.newCycles()) {
        judgeCycle(std::move(cycle));
    }
    const std::vector<Figure>& figures = vicinity_.figures();
    for (const int body : vicinity_.troupe()) {
        if (!figures[body].bodily) {
            continue;
        }
        vicinity_.findDrawn(figures[body].art(), drawn_);
        const auto own = std::ranges::find(drawn_, body);
        for (auto other = drawn_.begin(); other != drawn_.end() && own != drawn_.end(); ++other) {
            const Figure& scenery = figures[*other];
            if (scenery.role == Thing::Role::Scenery && scenery.bodily &&
                std::ranges::find(dropped_, std::pair(std::min(body, *other),
                                                      std::max(body, *other))) == dropped_.end() &&
                !vicinity_.pinnedInFront(body, *other).has_value()) {
                judgePair(
                    spot,
                    {figures[body], *other, other < own, {std::max(own, other) + 1, drawn_.end()}});
            }
        }
    }
    return glitches_;
}

const std::vector<Glitch>& Inspector::judgeAlone(const Spot& spot, const Figure& body, int scenery,
                                                 bool bodyInFront) {
    glitches_.clear();
    judgePair(spot, {body, scenery, bodyInFront, {}});
    return glitches_;
}

/// The edge that gave way has the figures of its `behind` end drawn over those of its `front` end.
void Inspector::judgeCycle(sortcore::Cycle cycle) {
    const std::vector<Figure>& figures = vicinity_.figures();
    const int over = vicinity_.figureOf(cycle.back().behind);
    const int under = vicinity_.figureOf(cycle.back().front);
    dropped_.emplace_back(std::min(over, under), std::max(over, under));
    Glitch glitch{.kind = GlitchKind::Cycle, .cycle = std::move(cycle)};
    vicinity_.findDrawn(vicinity_.artLedBy(over).intersected(vicinity_.artLedBy(under)), drawn_);
    for (auto top = drawn_.begin(); top != drawn_.end(); ++top) {
        for (auto low = drawn_.begin(); low != top && figures[*top].leader == over; ++low) {
            if (figures[*low].leader != under) {
                continue;
            }
            evidence_.markHidden(figures[*low], figures[*top]);
            // A pixel at which two of the hidden figures lie counts once.
            for (auto between = low + 1; between != top; ++between) {
                if (figures[*between].leader == under) {
                    evidence_.hide(figures[*between]);
                }
            }
            weigh(glitch, {top + 1, drawn_.end()});
        }
    }
    if (glitch.pixels >= minPixels_) {
        glitches_.push_back(std::move(glitch));
    }
}

void Inspector::judgePair(const Spot& spot, const Pair& pair) {
    const Figure& scenery = vicinity_.figures()[pair.scenery];
    const Figure& over = pair.bodyInFront ? pair.body : scenery;
    const Figure& under = pair.bodyInFront ? scenery : pair.body;
    const bool byGraph = vicinity_.cast().mode == SortMode::Graph;
    if (over.box().max.z >= under.box().min.z) {
        evidence_.markNearer(under, over);
        const std::size_t before = glitches_.size();
        report(byGraph ? GlitchKind::Unsortable : GlitchKind::YSort, pair, minPixels_);
        if (byGraph && glitches_.size() > before) {
            // If the other order would be right on all of the art, the solids voted where there is
            // none.
            evidence_.markNearer(over, under);
            if (evidence_.count() == 0) {
                glitches_.back().kind = GlitchKind::Misfit;
                glitches_.back().hollow = true;
            }
        }
    }
    if (byGraph && spot.standing()) {
        judgeFoot(pair);
        judgeSteps(spot, pair);
    }
}

/// On one floor, whoever's feet are lower on screen should be in front.
void Inspector::judgeFoot(const Pair& pair) {
    const Figure& scenery = vicinity_.figures()[pair.scenery];
    const Relief& relief = scenery.relief();
    const Vec3 at = scenery.placement.position;
    const sortcore::Box body = pair.body.box();
    if (!relief.faulty || std::abs(pair.body.placement.position.y -
                                   std::max(scenery.box().min.y, at.y)) > fitTolerance) {
        return;
    }
    if (!pair.bodyInFront &&
        !(relief.footBehind && body.max.z - at.z + fitTolerance < *relief.footBehind)) {
        return;
    }
    evidence_.markShared(pair.body, Relief::solid, scenery, Relief::opaque);
    if (pair.bodyInFront) {
        const int left = scenery.art().left;
        evidence_.keepColumns(
            [&](int x) { return relief.footBefore[x - left] < body.min.z - at.z - fitTolerance; });
    }
    report(GlitchKind::Misfit, pair, guessFactor * minPixels_);
}

/// Solids that do not pass through each other cannot change places on a pixel in one step.
void Inspector::judgeSteps(const Spot& spot, const Pair& pair) {
    const Figure& scenery = vicinity_.figures()[pair.scenery];
    const auto swaps = [&](Vec3 step) {
        const Placement there{pair.body.placement.position + step - spot.placement.position,
                              pair.body.placement.flipX};
        const auto verdict =
            compareShapes(pair.body.source->shape, there, scenery.source->shape, scenery.placement);
        if (verdict) {
            return verdict->firstInFront != pair.bodyInFront;
        }
        const int own = there.position.z + pair.body.source->reference.z;
        const int other = scenery.placement.position.z + scenery.source->reference.z;
        return own != other && (own < other) != pair.bodyInFront;
    };
    if (std::ranges::any_of(spot.steps, swaps)) {
        evidence_.markShared(pair.body, Relief::solid, scenery, Relief::solid | Relief::loose);
        report(GlitchKind::Pop, pair, guessFactor * minPixels_);
    }
}

void Inspector::weigh(Glitch& glitch, std::span<const int> covers) {
    for (const int cover : covers) {
        evidence_.hide(vicinity_.figures()[cover]);
    }
    glitch.pixels += evidence_.count();
    if (keepMarks_) {
        evidence_.appendTo(glitch.marks);
    }
}

void Inspector::report(GlitchKind kind, const Pair& pair, int least) {
    Glitch glitch{.kind = kind, .culprit = pair.scenery};
    weigh(glitch, pair.covers);
    if (glitch.pixels >= least) {
        glitches_.push_back(std::move(glitch));
    }
}

} // namespace upstage::audit
