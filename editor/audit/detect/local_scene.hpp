#pragma once

#include "audit/detect/depth_image.hpp"
#include "audit/input/scene_copy.hpp"

namespace upstage::audit {

/// One sprite of a cast, in its place.
struct LocalSprite {
    int object = 0;
    std::uint32_t part = 0;
    /// The index of the figure whose place in the draw order it shares, which may be its own.
    int leader = 0;
    ObjectCopy::Role role = ObjectCopy::Role::Scenery;
    bool shown = true;
    /// Its solid stands for it: it is scenery or the actor, and is neither held nor follows a part.
    /// All else is an arm, which may reach into anything.
    bool rigid = false;
    const sortcore::Part* source = nullptr;
    /// Unflipped and flipped. Only what can turn has both.
    std::array<const DepthImage*, 2> depthImages{};
    Placement placement;

    const DepthImage& depthImage() const {
        Q_ASSERT(depthImages[placement.flipX ? 1 : 0] != nullptr);
        return *depthImages[placement.flipX ? 1 : 0];
    }
    sortcore::Rect art() const {
        return depthImage().bounds.placed(project(placement.position), false);
    }
    sortcore::Box box() const { return source->shape.bounds(placement); }
};

/// A cast in the real sorter, with a troupe that can be put anywhere.
class LocalScene {
public:
    LocalScene(const SceneCopy& copy, DepthImageCache& depthImages);

    const SceneCopy& copy() const { return copy_; }
    const std::vector<LocalSprite>& sprites() const { return sprites_; }
    /// The indices of the troupe's figures.
    const std::vector<int>& actorGroup() const { return actorGroup_; }

    const std::vector<int>& ledBy(int leader) const { return led_[leader]; }
    /// Round the art of all figures that share this one's place in the order.
    sortcore::Rect artLedBy(int leader) const;

    void placeActor(const Placement& placement);
    /// Back to front, the figures that may reach into `area`, covers included.
    void findDrawn(const sortcore::Rect& area, std::vector<int>& drawn);
    /// The cycles that the troupe brings about where it is.
    std::vector<sortcore::Cycle> newCycles();

    sortcore::Scene& sorter() { return sorter_; }
    int indexOf(sortcore::Sprite sorted) const {
        return firstSprites_[sorted.object.index] + static_cast<int>(sorted.part);
    }
    sortcore::Sprite sorterSpriteOf(int sprite) const {
        return {handles_[sprites_[sprite].object], sprites_[sprite].part};
    }
    /// Whether a pin or a chain of pins puts the first leader in front of the second, or behind it.
    std::optional<bool> pinnedInFront(int first, int second);

private:
    void addSprites(int object, DepthImageCache& depthImages);

    const SceneCopy& copy_;
    sortcore::Scene sorter_;
    /// By thing.
    std::vector<sortcore::Handle> handles_;
    std::vector<bool> pinned_;
    /// By the index of a handle.
    std::vector<int> firstSprites_;
    std::vector<LocalSprite> sprites_;
    /// By figure, those that it leads, itself included.
    std::vector<std::vector<int>> led_;
    std::vector<int> actorGroup_;
    std::vector<int> foreground_;
    /// What the scenery has without the troupe. The level's problems tell of those.
    std::vector<sortcore::TangleId> sceneryComponents_;
    std::vector<std::pair<sortcore::Sprite, sortcore::Sprite>> sceneryDroppedEdges_;
};

} // namespace upstage::audit
