#pragma once

#include "audit/detect/depth_image.hpp"
#include "audit/input/scene_copy.hpp"

namespace upstage::audit {

/// One sprite of a cast, in its place.
struct Figure {
    int thing = 0;
    std::uint32_t part = 0;
    /// The index of the figure whose place in the draw order it shares, which may be its own.
    int leader = 0;
    Thing::Role role = Thing::Role::Scenery;
    bool shown = true;
    /// Its solid stands for it: it is scenery or the actor, and is neither held nor follows a part.
    /// All else is an arm, which may reach into anything.
    bool bodily = false;
    const sortcore::Part* source = nullptr;
    /// Unflipped and flipped. Only what can turn has both.
    std::array<const Relief*, 2> reliefs{};
    Placement placement;

    const Relief& relief() const { return *reliefs[placement.flipX ? 1 : 0]; }
    sortcore::Rect art() const {
        return relief().bounds.placed(project(placement.position), false);
    }
    sortcore::Box box() const { return source->shape.bounds(placement); }
};

/// A cast in the real sorter, with a troupe that can be put anywhere.
class Vicinity {
public:
    Vicinity(const Cast& cast, Reliefs& reliefs);

    const Cast& cast() const { return cast_; }
    const std::vector<Figure>& figures() const { return figures_; }
    /// The indices of the troupe's figures.
    const std::vector<int>& troupe() const { return troupe_; }

    const std::vector<int>& ledBy(int leader) const { return led_[leader]; }
    /// Round the art of all figures that share this one's place in the order.
    sortcore::Rect artLedBy(int leader) const;

    void placeActor(const Placement& placement);
    /// Back to front, the figures that may reach into `area`, covers included.
    void findDrawn(const sortcore::Rect& area, std::vector<int>& drawn);
    /// The cycles that the troupe brings about where it is.
    std::vector<sortcore::Cycle> newCycles();

    sortcore::Scene& sorter() { return sorter_; }
    int figureOf(sortcore::Sprite sprite) const {
        return firstFigures_[sprite.object.index] + static_cast<int>(sprite.part);
    }
    sortcore::Sprite spriteOf(int figure) const {
        return {handles_[figures_[figure].thing], figures_[figure].part};
    }
    /// Whether a pin or a chain of pins puts the first leader in front of the second, or behind it.
    std::optional<bool> pinnedInFront(int first, int second);

private:
    void addFigures(int thing, Reliefs& reliefs);

    const Cast& cast_;
    sortcore::Scene sorter_;
    /// By thing.
    std::vector<sortcore::Handle> handles_;
    std::vector<bool> pinned_;
    /// By the index of a handle.
    std::vector<int> firstFigures_;
    std::vector<Figure> figures_;
    /// By figure, those that it leads, itself included.
    std::vector<std::vector<int>> led_;
    std::vector<int> troupe_;
    std::vector<int> covers_;
    /// What the scenery has without the troupe. The level's problems tell of those.
    std::vector<sortcore::TangleId> oldTangles_;
    std::vector<std::pair<sortcore::Sprite, sortcore::Sprite>> oldDrops_;
};

} // namespace upstage::audit
