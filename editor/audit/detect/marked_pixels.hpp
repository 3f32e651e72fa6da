#pragma once

#include "audit/detect/local_scene.hpp"

/// Finds and counts the pixels on which two sprites are drawn in the wrong order.
namespace upstage::audit {

/// A subset of the pixels that two sprites share. Each `mark` function replaces the whole set.
class MarkedPixels {
public:
    /// Marks the pixels on which the solid of `under` is nearer than that of `over`.
    void markNearer(const LocalSprite& under, const LocalSprite& over);
    /// Marks the pixels on which each sprite has any of the given DepthImage bits.
    void markShared(const LocalSprite& first, std::uint8_t firstKinds, const LocalSprite& second,
                    std::uint8_t secondKinds);
    /// Marks the pixels that `over` hides, except where its solid really is nearer.
    void markHidden(const LocalSprite& under, const LocalSprite& over);

    /// Unmarks the pixels that `cover` is drawn over.
    void hide(const LocalSprite& cover);
    void unmark(const sortcore::Rect& area);
    /// Unmarks the screen columns for which `keep` returns false.
    template <typename Keep>
    void keepColumns(Keep keep) {
        for (int x = area_.left; x < area_.right; ++x) {
            for (int y = keep(x) ? area_.bottom : area_.top; y < area_.bottom; ++y) {
                marks_[indexIn(area_, x, y)] = 0;
            }
        }
    }

    int count() const;
    void appendTo(std::vector<QPoint>& pixels) const;

private:
    static std::size_t indexIn(const sortcore::Rect& area, int x, int y) {
        return static_cast<std::size_t>(y - area.top) * area.width() + (x - area.left);
    }

    template <typename Test>
    void mark(const LocalSprite& first, const LocalSprite& second, Test test);

    sortcore::Rect area_;
    std::vector<std::uint8_t> marks_;
};

} // namespace upstage::audit
