#pragma once

#include "audit/detect/depth_image.hpp"
#include "audit/input/scene_copy.hpp"

#include <array>

/// Sorts a small copy of the level with the actor at any position.
namespace upstage::audit {

/// One part of a copied object, at its current position.
struct LocalSprite {
    int object = 0;
    std::uint32_t part = 0;
    /// The index of the sprite whose place in the draw order it shares. This may be its own index.
    int leader = 0;
    ObjectCopy::Role role = ObjectCopy::Role::Scenery;
    bool shown = true;
    /// Whether its solid shows where it really is. That is true for scenery and the actor, unless
    /// the sprite is held or follows another part. Other sprites, such as arms, may reach into
    /// anything.
    bool rigid = false;
    bool isCharacter = false;
    const sortcore::Part* source = nullptr;
    /// The unflipped and the flipped image. Only sprites of the actor group have both.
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

/// A SceneCopy in the real sorter. The actor group can be moved, and the rest stays in place.
class LocalScene {
public:
    LocalScene(const SceneCopy& copy, DepthImageCache& depthImages);

    const SceneCopy& copy() const { return copy_; }
    const std::vector<LocalSprite>& sprites() const { return sprites_; }
    /// Returns the indices of the actor group's sprites.
    const std::vector<int>& actorGroup() const { return actorGroup_; }

    const std::vector<int>& ledBy(int leader) const { return led_[leader]; }
    /// Returns the bounds of all sprites that share this leader's place in the draw order.
    sortcore::Rect artLedBy(int leader) const;

    void placeActor(const Placement& placement);
    /// Finds the shown sprites whose bounds overlap `area`, back to front. The foreground is
    /// included.
    void findDrawn(const sortcore::Rect& area, std::vector<int>& drawn);
    /// A sprite, or the piece of one that lies in `area`.
    struct Drawn {
        int sprite = 0;
        sortcore::Rect area;
    };
    /// Does the same, but lists the pieces of the sprites that are cut.
    void findPieces(const sortcore::Rect& area, std::vector<Drawn>& drawn);
    /// Returns the cycles that the actor group causes at its current position.
    std::vector<sortcore::Cycle> newCycles();

    sortcore::Scene& sorter() { return sorter_; }
    int indexOf(sortcore::Sprite sorted) const {
        return firstSprites_[sorted.object.index] + static_cast<int>(sorted.part);
    }
    sortcore::Sprite sorterSpriteOf(int sprite) const {
        return {handles_[sprites_[sprite].object], sprites_[sprite].part};
    }
    /// Returns whether a pin or a chain of pins puts the first leader in front of the second.
    /// Returns nothing if no pin orders them.
    std::optional<bool> pinnedInFront(int first, int second);

private:
    void addSprites(int object, DepthImageCache& depthImages);

    const SceneCopy& copy_;
    sortcore::Scene sorter_;
    /// These two have an entry for each object.
    std::vector<sortcore::Handle> handles_;
    std::vector<bool> pinned_;
    /// The first sprite of each object, by the index of its handle.
    std::vector<int> firstSprites_;
    std::vector<LocalSprite> sprites_;
    /// For each leader, the sprites that it leads. They include the leader.
    std::vector<std::vector<int>> led_;
    std::vector<int> actorGroup_;
    std::vector<int> foreground_;
    /// The cycles that exist without the actor group. The problem list reports those.
    std::vector<sortcore::ComponentId> sceneryComponents_;
    std::vector<std::pair<sortcore::Sprite, sortcore::Sprite>> sceneryDroppedEdges_;
};

} // namespace upstage::audit
