#include "cutting/wrong_pairs.hpp"

#include "checks.hpp"

#include "prefetch.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace sortcore::detail {

void WrongPairs::update() {
    SortLog& log = graph_.log();
    log.enabled = false;
    for (const Pair& pair : pairs_) {
        prefetch(&graph_[pair.owner]);
        prefetch(&graph_[pair.other]);
    }
    std::ranges::sort(log.inCostlyComponents);
    std::erase_if(pairs_, [&](const Pair& pair) { return !stillHolds(pair); });
    added_.clear();
    for (const auto& [first, second] : log.disputed) {
        addIfWrong(first, second);
    }
    for (const std::uint32_t member : log.inCostlyComponents) {
        findDroppedEdges(member);
    }
    log.disputed.clear();
    log.inCostlyComponents.clear();

    std::ranges::sort(added_);
    added_.erase(std::unique(added_.begin(), added_.end()), added_.end());
    merged_.clear();
    std::ranges::set_union(pairs_, added_, std::back_inserter(merged_));
    pairs_ = merged_;
}

/// A dropped edge depends on its whole component. If that was ordered again, the log has it.
bool WrongPairs::stillHolds(const Pair& pair) const {
    return graph_[pair.owner].version == pair.ownerVersion &&
           graph_[pair.other].version == pair.otherVersion &&
           (pair.isByPixel ||
            (ranking_.isInCostlyComponent(pair.owner) &&
             !std::ranges::binary_search(graph_.log().inCostlyComponents, pair.owner)));
}

void WrongPairs::findDroppedEdges(std::uint32_t member) {
    graph_.neighbours(member, neighbours_);
    const Ranking::Entry& own = ranking_[member];
    neighbours_.keepOnly(0, [&](std::uint32_t other) {
        return ranking_[other].component == own.component &&
               ranking_[other].placeInComponent < own.placeInComponent;
    });
    for (const std::uint32_t earlier : neighbours_) {
        if (graph_.inFront(earlier, member)) {
            addIfWrong(earlier, member);
        }
    }
}

void WrongPairs::addIfWrong(std::uint32_t first, std::uint32_t second) {
    const CutRule rule = rules_.of(first, second);
    const bool isByPixel = rule.kind == CutRule::Kind::ByPixel;
    if (rule.kind == CutRule::Kind::AsDrawn ||
        (!isByPixel && rules_.isDrawnInFront(first, second) == rule.firstInFront) ||
        !graph_.shareAPixel(first, second)) {
        return;
    }
    // Scenery is cut rather than a character, and a sprite that is listed early rather than a late
    // one, because tiles come before objects.
    const auto reluctanceOf = [&](std::uint32_t index) {
        const Node& node = graph_[index];
        return std::tuple(objects_.mustStayWhole(node.object), isCharacter(node.kind),
                          graph_.pointRank(index).tie, index);
    };
    const auto [staysWhole, isOwnerCharacter, listed, owner] =
        std::min(reluctanceOf(first), reluctanceOf(second));
    if (staysWhole) {
        return;
    }
    const std::uint32_t other = owner == first ? second : first;
    added_.push_back({!isOwnerCharacter, listed, owner, other, graph_[owner].version,
                      graph_[other].version, isByPixel});
}

void WrongPairs::validate() {
    added_.clear();
    IdList neighbours;
    for (std::uint32_t node = 0; node < graph_.slotCount(); ++node) {
        graph_.neighbours(node, neighbours);
        for (const std::uint32_t other : neighbours) {
            if (other < node) {
                addIfWrong(node, other);
            }
        }
    }
    std::ranges::sort(added_);
    checkInvariant(added_ == pairs_, "cutting knows exactly the pairs that are drawn wrongly");
}

} // namespace sortcore::detail
