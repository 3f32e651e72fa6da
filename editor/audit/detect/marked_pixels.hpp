#pragma once

#include "audit/detect/local_scene.hpp"

namespace upstage::audit {

/// Some of the pixels that two figures share. Each `mark` starts afresh.
class MarkedPixels {
public:
    /// Those on which the solid of `under` is the nearer.
    void markNearer(const LocalSprite& under, const LocalSprite& over);
    /// Those on which the first has any of one set of Relief's bits, and the second of another.
    void markShared(const LocalSprite& first, std::uint8_t firstKinds, const LocalSprite& second,
                    std::uint8_t secondKinds);
    /// Those that `over` hides, unless its solid is the nearer there.
    void markHidden(const LocalSprite& under, const LocalSprite& over);

    /// Takes away those that this figure is drawn over.
    void hide(const LocalSprite& cover);
    /// Keeps those of the screen columns that `keep` accepts.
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
