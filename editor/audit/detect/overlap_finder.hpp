#pragma once

#include "audit/detect/local_scene.hpp"
#include "audit/reach/reachable_heights.hpp"

#include <array>
#include <map>

/// Predicts the order of the actor and the scenery without sorting, so that a scan can skip most
/// positions.
namespace upstage::audit {

/// The sprites that share one place in the draw order.
struct SortNode {
    /// The index of the leading sprite in the local scene.
    int leader = 0;
    /// The sprites, with the leader first. In the actor group, the sprites, `bounds` and `box` are
    /// relative to the actor.
    std::vector<LocalSprite> sprites;
    /// The screen bounds of all of their masks.
    sortcore::Rect bounds;
    /// The bounds of the leader's solid.
    sortcore::Box box;

    const LocalSprite& leaderSprite() const { return sprites.front(); }
};

/// A range of the actor's heights in which a member of the actor group overlaps a scenery node on
/// screen, and their order stays the same.
struct ActorOverlap {
    /// Indices into OverlapFinder::actorGroup() and scenery().
    int member = 0;
    int scenery = 0;
    /// The range includes both ends.
    int low = 0;
    int high = 0;
    /// Where the member may be drawn. Both are true if only a sort can tell.
    bool inFront = false;
    bool behind = false;
    /// Whether the depths of their solids may contradict this order on some pixels.
    bool mayBeWrong = false;
    bool pinned = false;
};

/// Finds the overlaps of the actor group with one chunk's scenery. It answers for all heights over
/// a point of the ground at once.
class OverlapFinder {
public:
    /// `swept` is the screen area that the actor group's art can cover.
    OverlapFinder(LocalScene& scene, const sortcore::Rect& swept);

    /// Returns the members of the actor group, back to front.
    const std::vector<SortNode>& actorGroup(bool flipX) const {
        return actorGroups_[flipX ? 1 : 0];
    }
    const std::vector<SortNode>& scenery() const { return scenery_; }
    /// Returns whether a path of edges in the scenery requires one node to be drawn before another.
    bool hasPath(int behind, int front) const { return paths_[behind * scenery_.size() + front]; }

    /// Makes overlapsAt() consider only the scenery that overlaps this screen area.
    void narrowTo(const sortcore::Rect& screen);
    /// The result is valid until the next call.
    const std::vector<ActorOverlap>& overlapsAt(QPoint point, HeightRange range, bool flipX);

private:
    void findPaths(LocalScene& scene);
    void addOverlaps(ActorOverlap overlap, const SortNode& member, Vec3 actor);

    bool byGraph_;
    std::array<std::vector<SortNode>, 2> actorGroups_;
    std::vector<SortNode> scenery_;
    /// The matrix of hasPath(), row by row.
    std::vector<bool> paths_;
    /// For each member, the result of LocalScene::pinnedInFront() against each scenery node. The
    /// key is the member's leader.
    std::map<int, std::vector<std::optional<bool>>> pinnedInFront_;
    std::vector<int> nearby_;
    std::vector<ActorOverlap> overlaps_;
};

/// Counts the pixels that the masks of a member and a scenery node share.
std::int64_t sharedPixels(const SortNode& member, Vec3 actor, const SortNode& scenery);

} // namespace upstage::audit
