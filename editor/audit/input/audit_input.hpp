#pragma once

#include "audit/input/options.hpp"
#include "audit/input/painted_area.hpp"
#include "audit/input/scene_copy.hpp"
#include "scene/level_scene.hpp"

#include <sortcore/collision/ground.hpp>
#include <sortcore/collision/walk_limits.hpp>

#include <QHash>

/// The part of a level that one audit reads.
namespace upstage::audit {

/// Cycles are followed through objects within this many pixels of the actor group on screen.
inline constexpr int cycleMargin = 128;

/// One part of an object or tile that blocks the actor.
struct ObstaclePart {
    /// The pointer keeps the shape alive, and identifies it in comparisons.
    std::shared_ptr<const Appearance> appearance;
    std::uint32_t part = 0;
    Placement placement;

    friend bool operator==(const ObstaclePart&, const ObstaclePart&) = default;

    const sortcore::Shape& shape() const { return appearance->look.parts()[part].shape; }
};

/// A copy of everything on or near the walk area. It never changes, so any number of threads may
/// read it while the level is edited.
class AuditInput {
public:
    /// Throws Refusal.
    AuditInput(LevelScene& scene, Options options);

    /// Returns the options after resolveOptions().
    const Options& options() const { return options_; }
    /// Returns the same input for each pose of the actor and of the objects around it.
    const std::vector<AuditInput>& poses() const { return poses_; }
    /// Returns one of those, or this input if there is no such pose.
    const AuditInput& inPose(const std::optional<QString>& pose) const;
    /// Returns the actor's layer group.
    int group() const { return group_; }
    const std::shared_ptr<const Appearance>& actor() const {
        return scene_.objects[scene_.actor].appearance;
    }
    const sortcore::Body& body() const { return *body_; }
    sortcore::WalkLimits limits() const { return limits_; }
    /// Returns the distance between the positions that are tried. It is 1 for pixel art, and grows
    /// with a larger actor, for whom neighbouring pixels give almost the same picture.
    int stride() const;
    Vec3 start() const { return start_; }
    /// Returns the height of the bare ground. The actor is never lower.
    int groundHeight() const { return sortcore::bareGroundBelow(start_); }
    /// Returns the area that the actor's x and z stay in.
    QRect ground() const { return ground_; }
    const std::vector<ObstaclePart>& obstacles() const { return obstacles_; }
    /// Returns the actor group, and everything near the walk area that is not drawn under it.
    const std::vector<ObjectCopy>& objects() const { return scene_.objects; }
    /// It is empty for an audit of point order.
    const PaintedArea& paintedArea() const { return paintedArea_; }
    const ImageCache& images() const { return images_; }

    /// Returns the area (x and z) in which the actor may be inside this obstacle.
    QRect blockedArea(const ObstaclePart& obstacle) const;
    /// Returns the areas (x and z) in which something can happen. Everywhere else, the actor group
    /// overlaps no scenery, and no jump from an obstacle is still in the air.
    std::vector<QRect> areasToScan() const;

    /// Returns the screen area that the actor group's art covers while the actor is anywhere in
    /// this box. The box includes both of its ends.
    QRect sweptArea(const sortcore::Box& positions) const;
    /// Returns the area (x and z) in which the actor group overlaps a screen area, at any height
    /// from `low` to `high`.
    QRect groundMeeting(const QRect& screen, int low, int high) const;
    /// Copies the actor group and the objects near this screen area, each with its whole cluster.
    SceneCopy copyAround(const QRect& screen) const;

private:
    std::vector<DrawItem> collectSprites(LevelScene& scene);
    void buildIndex();
    void addPoses(LevelScene& scene);

    Options options_;
    std::vector<AuditInput> poses_;
    int group_ = 0;
    std::optional<sortcore::Body> body_;
    sortcore::WalkLimits limits_;
    Vec3 start_;
    QRect ground_;
    /// The bounds cover both facings, and are relative to the actor.
    QRect actorGroupArt_;
    std::vector<ObstaclePart> obstacles_;

    /// The screen area that the actor group's art can cover.
    QRect screen_;
    PaintedArea paintedArea_;
    ImageCache images_;

    SceneCopy scene_;
    /// A cluster is a set of objects that holds and pins connect. For each object, this is the
    /// member that represents its cluster.
    std::vector<int> clusterOf_;
    /// The other members of each cluster, by its representative. Single objects have no entry.
    QHash<int, std::vector<int>> otherMembers_;
    /// A grid over the screen. Each cell lists the objects whose art overlaps it.
    QHash<QPoint, std::vector<int>> cells_;
};

} // namespace upstage::audit
