#pragma once

#include "audit/detect/local_scene.hpp"
#include "audit/reach/reachable_heights.hpp"

namespace upstage::audit {

/// Figures that share one place in the draw order.
struct SortNode {
    /// The index of the one that leads.
    int leader = 0;
    /// The leader first. In the troupe they are relative to the actor, as are the bounds and the
    /// box.
    std::vector<LocalSprite> sprites;
    /// Of the masks.
    sortcore::Rect bounds;
    sortcore::Box box;

    const LocalSprite& leaderSprite() const { return sprites.front(); }
};

/// Heights of the actor at which a node of the troupe overlaps one of the scenery, in one order.
struct ActorOverlap {
    int member = 0;
    int scenery = 0;
    int low = 0;
    int high = 0;
    /// Where the member may be drawn. Both hold if it takes a sort to tell.
    bool inFront = false;
    bool behind = false;
    /// Their solids may say otherwise on some pixels.
    bool mayBeWrong = false;
    bool pinned = false;
};

/// Tells how the troupe and the scenery of one plot lie to each other over a point of the ground,
/// for all heights at once and without sorting.
class OverlapFinder {
public:
    /// `swept` holds the troupe's art wherever it may be.
    OverlapFinder(LocalScene& scene, const sortcore::Rect& swept);

    /// Back to front.
    const std::vector<SortNode>& actorGroup(bool flipX) const {
        return actorGroups_[flipX ? 1 : 0];
    }
    const std::vector<SortNode>& scenery() const { return scenery_; }
    /// Whether the scenery's own order requires one node to be drawn before another.
    bool hasPath(int behind, int front) const { return paths_[behind * scenery_.size() + front]; }

    /// Narrows the scenery to what can overlap this piece of the screen.
    void narrowTo(const sortcore::Rect& screen);
    /// Valid until the next call.
    const std::vector<ActorOverlap>& overlapsAt(QPoint point, HeightRange range, bool flipX);

private:
    void findPaths(LocalScene& scene);
    void addOverlaps(ActorOverlap overlap, const SortNode& member, Vec3 actor);

    bool byGraph_;
    std::array<std::vector<SortNode>, 2> actorGroups_;
    std::vector<SortNode> scenery_;
    std::vector<bool> paths_;
    /// By the leading figure of a member, what pins say of it against each node of the scenery.
    std::map<int, std::vector<std::optional<bool>>> pinnedInFront_;
    std::vector<int> nearby_;
    std::vector<ActorOverlap> overlaps_;
};

/// The pixels that the masks of a member and a node of the scenery share.
std::int64_t sharedPixels(const SortNode& member, Vec3 actor, const SortNode& scenery);

} // namespace upstage::audit
