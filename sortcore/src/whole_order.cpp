#include "whole_order.hpp"

#include "checks.hpp"
#include "prefetch.hpp"

#include <algorithm>
#include <functional>

namespace sortcore::detail {
namespace {

/// Moves the items from `first` up to `end`, so that they start at `to`.
template <typename Items>
void moveBlock(Items& items, std::size_t first, std::size_t end, std::size_t to) {
    auto* data = items.data();
    if (to < first) {
        std::copy(data + first, data + end, data + to);
    } else if (to > first) {
        std::copy_backward(data + first, data + end, data + to + (end - first));
    }
}

} // namespace

void WholeOrder::noteChange(std::uint32_t node) {
    if (node / 64 >= isChanged_.size()) {
        isChanged_.resize(graph_.slotCount() / 64 + 1);
    }
    if (!isChanged(node)) {
        isChanged_[node / 64] |= std::uint64_t{1} << node % 64;
        changed_.push_back(node);
    }
}

std::vector<std::uint32_t>& WholeOrder::restart() {
    forgetChanges();
    // With this room, noting a change never allocates.
    changed_.reserve(graph_.slotCount());
    nodes_.clear();
    sprites_.clear();
    sharedPlaces_ = 0;
    return nodes_;
}

void WholeOrder::forgetChanges() {
    changed_.clear();
    std::ranges::fill(isChanged_, 0);
}

std::span<const std::uint32_t> WholeOrder::nodes() {
    if (sprites_.empty()) {
        findSprites();
    }
    if (!changed_.empty()) {
        isChanged_.resize(graph_.slotCount() / 64 + 1);
        removeChanged();
        insertChanged();
        forgetChanges();
    }
    return nodes_;
}

std::span<const Sprite> WholeOrder::soleSprites() {
    nodes();
    return sprites_;
}

void WholeOrder::findSprites() {
    sprites_.resize(nodes_.size());
    for (std::size_t place = 0; place < nodes_.size(); ++place) {
        prefetch(&graph_.soleSpriteOf(ahead(nodes_, place, 4)));
        sprites_[place] = graph_.soleSpriteOf(nodes_[place]);
        sharedPlaces_ += sprites_[place] == Sprite() ? 1 : 0;
    }
}

void WholeOrder::removeChanged() {
    const auto findChanged = [&](std::size_t from) -> std::size_t {
        return std::find_if(nodes_.data() + from, nodes_.data() + nodes_.size(),
                            [&](std::uint32_t node) { return isChanged(node); }) -
               nodes_.data();
    };
    std::size_t kept = findChanged(0);
    for (std::size_t gone = kept; gone < nodes_.size();) {
        sharedPlaces_ -= sprites_[gone] == Sprite() ? 1 : 0;
        const std::size_t first = gone + 1;
        gone = findChanged(first);
        moveBlock(nodes_, first, gone, kept);
        moveBlock(sprites_, first, gone, kept);
        kept += gone - first;
    }
    nodes_.resize(kept);
    sprites_.resize(kept);
}

void WholeOrder::insertChanged() {
    std::erase_if(changed_, [&](std::uint32_t node) { return !graph_.isOrdered(node); });
    ranks_.resize(changed_.size());
    std::ranges::transform(changed_, ranks_.begin(), std::cref(rankOf_));
    findUpperBounds(
        ranks_, nodes_.size(), [&](std::size_t place) { return rankOf_(nodes_[place]); }, places_);
    const auto sorted = radix_.sort(ranks_);
    std::size_t end = nodes_.size();
    nodes_.resize(end + sorted.size());
    sprites_.resize(end + sorted.size());
    // Merge from the back, so that no entry is overwritten before it has moved.
    for (std::size_t before = sorted.size(); before-- > 0;) {
        const std::uint32_t node = changed_[sorted[before].index];
        const std::size_t place = places_[sorted[before].index];
        moveBlock(nodes_, place, end, place + before + 1);
        moveBlock(sprites_, place, end, place + before + 1);
        nodes_[place + before] = node;
        sprites_[place + before] = graph_.soleSpriteOf(node);
        sharedPlaces_ += graph_.soleSpriteOf(node) == Sprite() ? 1 : 0;
        end = place;
    }
}

void WholeOrder::validate() const {
    std::vector<bool> listed(graph_.slotCount());
    Rank last;
    std::size_t shared = 0;
    for (std::size_t place = 0; place < nodes_.size(); ++place) {
        const std::uint32_t node = nodes_[place];
        shared += !sprites_.empty() && sprites_[place] == Sprite() ? 1 : 0;
        if (node / 64 < isChanged_.size() && isChanged(node)) {
            continue;
        }
        checkInvariant(!listed[node] && graph_.isOrdered(node),
                       "the draw order has exactly the nodes that are in use");
        checkInvariant(!(rankOf_(node) < last), "the draw order is sorted by rank");
        checkInvariant(sprites_.empty() || sprites_[place] == graph_.soleSpriteOf(node),
                       "the draw order has the sprite of each node");
        listed[node] = true;
        last = rankOf_(node);
    }
    checkInvariant(shared == sharedPlaces_, "the draw order counts its shared places");
    for (const std::uint32_t node : changed_) {
        listed[node] = true;
    }
    for (std::uint32_t node = 0; node < graph_.slotCount(); ++node) {
        checkInvariant(listed[node] || !graph_.isOrdered(node),
                       "the draw order has exactly the nodes that are in use");
    }
}

} // namespace sortcore::detail
