#include "audit/detect/local_scene.hpp"

namespace upstage::audit {
namespace {

/// Of one tangle, only the costliest cycles are looked at.
constexpr std::size_t cyclesToTry = 16;

} // namespace

Vicinity::Vicinity(const Cast& cast, Reliefs& reliefs)
    : cast_(cast), sorter_({cast.mode}), handles_(cast.things.size()), pinned_(cast.things.size()) {
    int sceneryX = 0;
    for (int index = 0; index < std::ssize(cast.things); ++index) {
        const Thing& thing = cast.things[index];
        if (thing.role != Thing::Role::Cover) {
            handles_[index] = sorter_.add(thing.appearance->look, thing.placement);
            firstFigures_.resize(handles_[index].index + 1);
            firstFigures_.back() = static_cast<int>(figures_.size());
        }
        sceneryX = thing.role == Thing::Role::Scenery ? thing.placement.position.x : sceneryX;
        addFigures(index, reliefs);
    }
    led_.resize(figures_.size());
    for (int index = 0; index < std::ssize(figures_); ++index) {
        if (Figure& figure = figures_[index]; figure.role != Thing::Role::Cover) {
            const auto [thing, part] = cast.leaderOf(figure.thing, figure.part);
            figure.leader = figureOf({handles_[thing], static_cast<std::uint32_t>(part)});
            led_[figure.leader].push_back(index);
        }
    }
    for (int index = 0; index < std::ssize(cast.things); ++index) {
        if (const Thing& thing = cast.things[index]; thing.holder >= 0) {
            sorter_.attach(handles_[index], handles_[thing.holder], thing.socket);
        }
    }
    for (const auto& [behind, front] : cast.pins) {
        sorter_.pin(handles_[behind], handles_[front]);
        pinned_[cast.leaderOf(behind, 0).first] = pinned_[cast.leaderOf(front, 0).first] = true;
    }
    placeActor({{(sceneryX > 0 ? -1 : 1) * sortcore::maxCoordinate / 2, 0, 0}});
    oldTangles_ = sorter_.tangles();
    for (const sortcore::TangleId tangle : oldTangles_) {
        for (const sortcore::Edge& edge : sorter_.droppedEdges(tangle)) {
            oldDrops_.emplace_back(edge.behind, edge.front);
        }
    }
    std::ranges::sort(oldDrops_);
}

void Vicinity::addFigures(int thing, Reliefs& reliefs) {
    const Thing& source = cast_.things[thing];
    const std::vector<sortcore::Part>& parts = source.appearance->look.parts();
    const bool turns = source.role == Thing::Role::Troupe;
    for (std::uint32_t part = 0; part < parts.size(); ++part) {
        const auto index = static_cast<int>(figures_.size());
        Figure figure{.thing = thing,
                      .part = part,
                      .leader = index,
                      .role = source.role,
                      .shown = source.shown,
                      .bodily = (source.role == Thing::Role::Scenery || thing == cast_.actor) &&
                                source.holder < 0 && !parts[part].follows,
                      .source = &parts[part],
                      .placement = cast_.placementOf(thing)};
        for (const bool flipX : {false, true}) {
            if (turns || flipX == figure.placement.flipX) {
                figure.reliefs[flipX ? 1 : 0] = &reliefs.of(source.appearance, part, flipX);
            }
        }
        figures_.push_back(figure);
        if (source.role != Thing::Role::Scenery) {
            (turns ? troupe_ : covers_).push_back(index);
        }
    }
}

sortcore::Rect Vicinity::artLedBy(int leader) const {
    sortcore::Rect art;
    for (const int index : led_[leader]) {
        art = art.united(figures_[index].art());
    }
    return art;
}

void Vicinity::placeActor(const Placement& placement) {
    for (const int index : troupe_) {
        Figure& figure = figures_[index];
        figure.placement = cast_.placementOf(figure.thing, placement);
        if (figure.part == 0 && cast_.things[figure.thing].holder < 0) {
            sorter_.move(handles_[figure.thing], withinWorld(figure.placement.position));
            sorter_.flip(handles_[figure.thing], figure.placement.flipX);
        }
    }
}

void Vicinity::findDrawn(const sortcore::Rect& area, std::vector<int>& drawn) {
    drawn.clear();
    const auto add = [&](int index) {
        if (figures_[index].shown && figures_[index].art().overlaps(area)) {
            drawn.push_back(index);
        }
    };
    for (const sortcore::Sprite sprite : sorter_.order(area)) {
        add(figureOf(sprite));
    }
    std::ranges::for_each(covers_, add);
}

std::vector<sortcore::Cycle> Vicinity::newCycles() {
    std::vector<sortcore::Cycle> found;
    for (const sortcore::TangleId tangle : sorter_.tangles()) {
        if (std::ranges::find(oldTangles_, tangle) != oldTangles_.end()) {
            continue;
        }
        for (sortcore::Cycle& cycle : sorter_.cycles(tangle, cyclesToTry)) {
            if (!std::ranges::binary_search(oldDrops_,
                                            std::pair(cycle.back().behind, cycle.back().front))) {
                found.push_back(std::move(cycle));
            }
        }
    }
    return found;
}

std::optional<bool> Vicinity::pinnedInFront(int first, int second) {
    if (!pinned_[figures_[first].thing] || !pinned_[figures_[second].thing]) {
        return std::nullopt;
    }
    const sortcore::Verdict verdict = sorter_.explain(spriteOf(first), spriteOf(second)).verdict;
    const bool byPin =
        verdict.reason == sortcore::Reason::Pin || verdict.reason == sortcore::Reason::PinChain;
    return byPin ? std::optional(verdict.firstInFront) : std::nullopt;
}

} // namespace upstage::audit
