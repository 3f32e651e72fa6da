#pragma once

#include "canvas.hpp"

#include <sortcore.h>

#include <optional>

namespace upstage::godot {

/// The id of a node. Godot returns no object for it once the node is freed.
using NodeId = std::uint64_t;

/// A node that draws. The sorter's mask holds only while the node stays where it was.
struct WatchedPicture {
    enum class Kind { Other, Sprite, AnimatedSprite };

    NodeId node = 0;
    Kind kind = Kind::Other;
    /// The distance from its origin to its farthest pixel, in its own space.
    float reach = 0;
    /// These are its state when the mask was made. The origin counts from that of the thing.
    Transform2D transform;
    bool isFlipped = false;
};

/// A canvas item that takes a part's place in the order. A node's own canvas item hangs in it, so
/// the slot must pass on what the node would inherit from its real ancestors.
struct Slot {
    Rid item{};
    std::int32_t part = 0;
    /// The part's art, relative to the unflipped object.
    sortcore_rect art{};
    /// The ancestors below the sorting node, the nearest first.
    std::vector<NodeId> ancestors;
    std::int64_t ownZIndex = 0;

    /// The rest is what the rendering server was last told.
    Transform2D transform;
    Color modulate;
    std::int64_t zIndex = 0;
    std::int64_t rank = 0;
    bool isVisible = true;
};

/// A node or a tile that is an object of the sorter.
struct Thing {
    sortcore_object object = 0;
    NodeId node = 0;
    /// The offset from the node's origin to the object's place on the ground.
    Vector2 foot;
    std::int32_t height = 0;
    bool isFlipped = false;
    /// How far a picture may stray before the mask must be made again, in pixels.
    float slack = 0;
    std::vector<WatchedPicture> pictures;
    std::vector<Slot> slots;

    /// The node's transform when it was last read.
    Transform2D transform;
    /// The object's place on the ground, on screen.
    sortcore_vec2 ground{};
    /// Whether it is drawn elsewhere than its node, as when it jumps or is held.
    bool isDisplaced = false;
    std::uint64_t lastShown = 0;
};

/// Moves the sorter's objects to where their nodes are, and puts their slots in order. It is native
/// because it visits every node in every frame.
class FollowedNodes {
public:
    explicit FollowedNodes(sortcore_world* world) : world_(world) {}

    /// Sets the sorting node. All positions are in its space.
    void setRoot(NodeId root) { root_ = root; }
    /// Starts to follow a thing, in place of any with the same object.
    void follow(Thing thing);
    void forget(sortcore_object object);
    void setHeight(sortcore_object object, std::int32_t height);

    /// Moves one object to its node.
    void readOne(sortcore_object object);
    /// Moves all objects to their nodes. Returns those whose pictures have strayed.
    std::span<const sortcore_object> readAll();

    /// Gives a sprite its place in this frame. Returns false if no thing has its object.
    bool show(const sortcore_sprite& sprite, std::int64_t rank);
    void endFrame();

private:
    Thing* find(sortcore_object object);
    bool readRoot();
    std::optional<Transform2D> transformOf(NodeId node) const;
    bool isFlipped(const WatchedPicture& picture) const;
    bool hasStrayed(const Thing& thing, const WatchedPicture& picture) const;
    void move(Thing& thing, const Transform2D& transform);
    void place(Slot& slot, const Transform2D& displacement, bool isVisible);

    sortcore_world* world_;
    NodeMethods nodes_;
    CanvasMethods canvas_;
    NodeId root_ = 0;
    Transform2D fromGlobal_;
    /// The things, at the small indices of their handles. A free place has the object 0.
    std::vector<Thing> things_;
    std::vector<sortcore_object> strayed_;
    std::vector<sortcore_object> displaced_;
    std::uint64_t frame_ = 1;
};

} // namespace upstage::godot
