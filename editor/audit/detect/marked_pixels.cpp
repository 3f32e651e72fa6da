#include "audit/detect/marked_pixels.hpp"

#include <algorithm>
#include <numeric>

// The loops in this file have no branches, so that the compiler can vectorise them.
namespace upstage::audit {
namespace {

struct Pixel {
    std::uint8_t kind = 0;
    std::int32_t depth = 0;
};

bool has(std::uint8_t kind, std::uint8_t bits) {
    return (kind & bits) != 0;
}

} // namespace

/// Marks the shared pixels that pass `test`. It receives both depths relative to the first sprite.
template <typename Test>
void MarkedPixels::mark(const LocalSprite& first, const LocalSprite& second, Test test) {
    const sortcore::Rect a = first.art();
    const sortcore::Rect b = second.art();
    area_ = a.overlaps(b) ? a.intersected(b) : sortcore::Rect{};
    const int width = area_.width();
    marks_.resize(static_cast<std::size_t>(width) * area_.height());
    const std::int32_t shift = 4 * (second.placement.position.z - first.placement.position.z);
    for (int y = area_.top; y < area_.bottom; ++y) {
        const std::uint8_t* firstKinds = &first.depthImage().kinds[indexIn(a, area_.left, y)];
        const std::int32_t* firstDepths = &first.depthImage().depths[indexIn(a, area_.left, y)];
        const std::uint8_t* secondKinds = &second.depthImage().kinds[indexIn(b, area_.left, y)];
        const std::int32_t* secondDepths = &second.depthImage().depths[indexIn(b, area_.left, y)];
        std::uint8_t* __restrict marks = &marks_[indexIn(area_, area_.left, y)];
        for (int x = 0; x < width; ++x) {
            marks[x] =
                static_cast<std::uint8_t>(test(Pixel{firstKinds[x], firstDepths[x]},
                                               Pixel{secondKinds[x], secondDepths[x] + shift}));
        }
    }
}

void MarkedPixels::markNearer(const LocalSprite& under, const LocalSprite& over) {
    mark(under, over, [](Pixel a, Pixel b) {
        return static_cast<int>(has(a.kind & b.kind, DepthImage::solid)) &
               static_cast<int>(a.depth < b.depth);
    });
}

void MarkedPixels::markShared(const LocalSprite& first, std::uint8_t firstKinds,
                              const LocalSprite& second, std::uint8_t secondKinds) {
    mark(first, second, [=](Pixel a, Pixel b) {
        return static_cast<int>(has(a.kind, firstKinds)) &
               static_cast<int>(has(b.kind, secondKinds));
    });
}

void MarkedPixels::markHidden(const LocalSprite& under, const LocalSprite& over) {
    const std::uint8_t solid = under.rigid && over.rigid ? DepthImage::solid : 0;
    mark(under, over, [=](Pixel a, Pixel b) {
        const int rightly =
            static_cast<int>(has(a.kind & b.kind, solid)) & static_cast<int>(b.depth < a.depth);
        return static_cast<int>(has(a.kind & b.kind, DepthImage::opaque)) & (rightly ^ 1);
    });
}

void MarkedPixels::hide(const LocalSprite& cover) {
    const sortcore::Rect art = cover.art();
    const sortcore::Rect hidden = art.intersected(area_);
    const int width = hidden.width();
    for (int y = hidden.top; y < hidden.bottom && width > 0; ++y) {
        const std::uint8_t* kinds = &cover.depthImage().kinds[indexIn(art, hidden.left, y)];
        std::uint8_t* __restrict marks = &marks_[indexIn(area_, hidden.left, y)];
        for (int x = 0; x < width; ++x) {
            marks[x] = kinds[x] == 0 ? marks[x] : 0;
        }
    }
}

void MarkedPixels::unmark(const sortcore::Rect& area) {
    const sortcore::Rect cleared = area.intersected(area_);
    for (int y = cleared.top; y < cleared.bottom && !cleared.empty(); ++y) {
        std::fill_n(&marks_[indexIn(area_, cleared.left, y)], cleared.width(), 0);
    }
}

int MarkedPixels::count() const {
    return std::accumulate(marks_.begin(), marks_.end(), 0);
}

void MarkedPixels::appendTo(std::vector<QPoint>& pixels) const {
    for (int y = area_.top; y < area_.bottom; ++y) {
        for (int x = area_.left; x < area_.right; ++x) {
            if (marks_[indexIn(area_, x, y)] != 0) {
                pixels.emplace_back(x, y);
            }
        }
    }
}

} // namespace upstage::audit
