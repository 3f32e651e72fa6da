// This file divides an image into rectangles with a greedy sweep from left to right.
#include "cutting/gap_map.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace sortcore::detail {

void GapMap::reset(const Rect& area) {
    area_ = area;
    const std::size_t pixels = static_cast<std::size_t>(area.width()) * area.height();
    first_.clear();
    first_.resize(pixels, 0);
    last_.clear();
    last_.resize(pixels, std::numeric_limits<Gap>::max());
}

void GapMap::require(std::int32_t x, std::int32_t top, std::int32_t bottom, Gap neighbour,
                     bool inFront) {
    assert(area_.contains({x, top}) && bottom <= area_.bottom);
    Gap* first = &first_[indexOf(x, top)];
    Gap* last = &last_[indexOf(x, top)];
    const auto after = static_cast<Gap>(neighbour + 1);
    if (inFront) {
        for (std::int32_t i = 0; i < bottom - top; ++i) {
            first[i] = std::max(first[i], after <= last[i] ? after : Gap{0});
        }
    } else {
        for (std::int32_t i = 0; i < bottom - top; ++i) {
            last[i] = std::min(last[i], neighbour >= first[i] ? neighbour : last[i]);
        }
    }
}

Rect GapMap::boundsAwayFrom(Gap home) const {
    Rect bounds;
    for (std::int32_t x = area_.left; x < area_.right; ++x) {
        // Most columns allow it everywhere, and this test of a whole column is vectorised.
        if (Strip whole{{x, area_.top, x, area_.bottom}, home, home}; extend(whole)) {
            continue;
        }
        const auto allowsHome = [&](std::int32_t y) {
            return first_[indexOf(x, y)] <= home && home <= last_[indexOf(x, y)];
        };
        Rect line{x, area_.top, x + 1, area_.bottom};
        while (!line.empty() && allowsHome(line.top)) {
            ++line.top;
        }
        while (!line.empty() && allowsHome(line.bottom - 1)) {
            --line.bottom;
        }
        bounds = bounds.united(line);
    }
    return bounds;
}

/// Widens a strip by one column, if some gap still suits all of it.
bool GapMap::extend(Strip& strip) const {
    Gap first = strip.first;
    Gap last = strip.last;
    const std::size_t start = indexOf(strip.area.right, strip.area.top);
    for (std::size_t i = start; i < start + strip.area.height(); ++i) {
        first = std::max(first, first_[i]);
        last = std::min(last, last_[i]);
    }
    if (first > last) {
        return false;
    }
    strip = {strip.area, first, last};
    ++strip.area.right;
    return true;
}

/// Covers a stretch of one column with as few new strips as possible.
void GapMap::startStrips(std::int32_t x, std::int32_t top, std::int32_t bottom) {
    for (std::int32_t y = top; y < bottom; ++y) {
        const Gap first = first_[indexOf(x, y)];
        const Gap last = last_[indexOf(x, y)];
        if (y == top || first > next_.back().last || last < next_.back().first) {
            next_.push_back({{x, y, x + 1, y}, first, last});
        }
        Strip& strip = next_.back();
        strip = {strip.area, std::max(strip.first, first), std::min(strip.last, last)};
        ++strip.area.bottom;
    }
}

std::span<const GapMap::Tile> GapMap::divide(const Rect& bounds, Gap home) {
    tiles_.clear();
    const Rect away = boundsAwayFrom(home);
    if (away.empty()) {
        return {};
    }
    for (const Rect& around : {Rect{bounds.left, bounds.top, bounds.right, away.top},
                               Rect{bounds.left, away.top, away.left, away.bottom},
                               Rect{away.right, away.top, bounds.right, away.bottom},
                               Rect{bounds.left, away.bottom, bounds.right, bounds.bottom}}) {
        if (!around.empty()) {
            tiles_.push_back({around, home});
        }
    }
    const auto close = [&](const Strip& strip) {
        tiles_.push_back({strip.area, std::clamp(home, strip.first, strip.last)});
    };
    open_.clear();
    for (std::int32_t x = away.left; x < away.right; ++x) {
        next_.clear();
        std::int32_t covered = away.top;
        for (Strip& strip : open_) {
            if (extend(strip)) {
                startStrips(x, covered, strip.area.top);
                next_.push_back(strip);
                covered = strip.area.bottom;
            } else {
                close(strip);
            }
        }
        startStrips(x, covered, away.bottom);
        open_ = next_;
    }
    std::ranges::for_each(open_, close);
    return tiles_;
}

} // namespace sortcore::detail
