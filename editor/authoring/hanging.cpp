#include "authoring/hanging.hpp"

#include <sortcore/compare.hpp>

#include <algorithm>
#include <boost/iterator/counting_iterator.hpp>

namespace upstage {
namespace {

bool isSolidAt(const DrawItem& sprite, QPoint pixel) {
    const QRect area = sprite.bounds();
    return area.contains(pixel) &&
           qAlpha(sprite.cel().facing(sprite.placement.flipX).pixel(pixel - area.topLeft())) >= 192;
}

bool isClearInFront(const DrawItem& part, int lift, const DrawItem& support) {
    const Placement lifted{slidUp(part.placement.position, lift), part.placement.flipX};
    const auto verdict = compareShapes(part.shape(), lifted, support.shape(), support.placement);
    // Fitted shapes are rough, so a few votes against do not count.
    return !verdict || verdict->reason == sortcore::Reason::NearestColumns ||
           (verdict->firstInFront && 20 * verdict->votesAgainst <= verdict->votesFor);
}

} // namespace

bool restsOn(const std::vector<DrawItem>& thing, const std::vector<DrawItem>& others) {
    QRect area;
    for (const DrawItem& part : thing) {
        area |= part.bounds();
    }
    if (others.empty() || area.isEmpty()) {
        return false;
    }
    for (int y = area.bottom(); y >= area.top(); --y) {
        int pixels = 0;
        int supported = 0;
        for (int x = area.left(); x <= area.right(); ++x) {
            if (std::ranges::any_of(thing, [&](const DrawItem& part) {
                    return part.covers({x, y});
                })) {
                ++pixels;
                supported += std::ranges::any_of(others, [&](const DrawItem& other) {
                    return isSolidAt(other, {x, y}) && isSolidAt(other, {x, y + 1});
                });
            }
        }
        if (pixels > 0) {
            return 2 * supported > pixels;
        }
    }
    return false;
}

std::optional<int> liftOnto(const std::vector<DrawItem>& thing,
                            const std::vector<DrawItem>& supports) {
    int highest = 0;
    std::vector<std::pair<const DrawItem*, const DrawItem*>> pairs;
    for (const DrawItem& part : thing) {
        for (const DrawItem& support : supports) {
            if (sharedPixels(part.part().mask, part.placement, support.part().mask,
                             support.placement) > 0) {
                pairs.emplace_back(&part, &support);
                highest = std::max(highest, support.shape().bounds(support.placement).max.y -
                                                part.shape().bounds(part.placement).min.y);
            }
        }
    }
    using Lift = boost::counting_iterator<int>;
    const int least = *std::partition_point(Lift(0), Lift(highest + 1), [&](int lift) {
        return !std::ranges::all_of(pairs, [&](const auto& pair) {
            return isClearInFront(*pair.first, lift, *pair.second);
        });
    });
    return least > highest ? std::nullopt : std::optional(least);
}

} // namespace upstage
