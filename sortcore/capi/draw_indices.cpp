#include "draw_indices.hpp"

#include "checks.hpp"

#include <algorithm>
#include <utility>

namespace sortcore::capi {
namespace {

std::pair<sortcore_object, std::int32_t> spriteKeyOf(const sortcore_draw_index& sprite) {
    return {sprite.object, sprite.part};
}

/// Returns the sprite's index in a list that is sorted by key, or -1.
std::int32_t indexIn(std::span<const sortcore_draw_index> list, const sortcore_draw_index& sprite) {
    const auto found = std::ranges::lower_bound(list, spriteKeyOf(sprite), {}, spriteKeyOf);
    return found != list.end() && spriteKeyOf(*found) == spriteKeyOf(sprite) ? found->index : -1;
}

} // namespace

std::span<const sortcore_draw_index> DrawIndices::finish(std::int32_t limit) {
    detail::require(std::ssize(order_) <= limit, "more sprites are in view than there are indices");
    for (sortcore_draw_index& sprite : order_) {
        const std::int32_t old = indexIn(known_, sprite);
        sprite.index = old < limit ? old : -1;
    }
    keepLongestRise();
    if (!fillGaps(limit)) {
        for (sortcore_draw_index& sprite : order_) {
            sprite.index = -1;
        }
        fillGaps(limit);
    }
    changes_.clear();
    for (const sortcore_draw_index& sprite : order_) {
        if (indexIn(known_, sprite) != sprite.index) {
            changes_.push_back(sprite);
        }
    }
    std::ranges::sort(order_, {}, spriteKeyOf);
    for (const sortcore_draw_index& sprite : known_) {
        if (indexIn(order_, sprite) < 0) {
            changes_.push_back({sprite.object, sprite.part, -1});
        }
    }
    known_ = order_;
    return changes_;
}

/// Sets the indices of the sprites outside the subsequence to -1.
void DrawIndices::keepLongestRise() {
    tails_.clear();
    previous_.resize(order_.size());
    const auto indexOf = [&](std::int32_t sprite) { return order_[sprite].index; };
    for (std::int32_t sprite = 0; sprite < std::ssize(order_); ++sprite) {
        if (indexOf(sprite) < 0) {
            continue;
        }
        const auto tail = std::ranges::lower_bound(tails_, indexOf(sprite), {}, indexOf);
        previous_[sprite] = tail == tails_.begin() ? -1 : tail[-1];
        if (tail == tails_.end()) {
            tails_.push_back(sprite);
        } else {
            *tail = sprite;
        }
    }
    std::int32_t kept = tails_.empty() ? -1 : tails_.back();
    for (auto sprite = static_cast<std::int32_t>(order_.size()); sprite-- > 0;) {
        if (sprite == kept) {
            kept = previous_[sprite];
        } else {
            order_[sprite].index = -1;
        }
    }
}

/// Spreads each run of sprites without an index evenly. Returns false if one does not fit.
bool DrawIndices::fillGaps(std::int32_t limit) {
    std::int64_t low = -1;
    for (auto first = order_.begin(); first != order_.end();) {
        const auto end =
            std::find_if(first, order_.end(), [](const auto& sprite) { return sprite.index >= 0; });
        const std::int64_t high = end == order_.end() ? limit : end->index;
        const std::int64_t count = end - first;
        if (high - low <= count) {
            return false;
        }
        for (std::ptrdiff_t n = 0; n < count; ++n) {
            first[n].index = static_cast<std::int32_t>(low + (high - low) * (n + 1) / (count + 1));
        }
        low = high;
        first = end == order_.end() ? end : end + 1;
    }
    return true;
}

} // namespace sortcore::capi
