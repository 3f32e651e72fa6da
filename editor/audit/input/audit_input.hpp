#pragma once

#include "audit/input/options.hpp"
#include "audit/input/scene_copy.hpp"
#include "collision/body.hpp"

namespace upstage::audit {

/// A cycle is followed through the things that are this close to the troupe on screen.
inline constexpr int cycleMargin = 128;

struct ObstaclePart {
    /// Keeps the shape alive, and tells it from others.
    std::shared_ptr<const Appearance> appearance;
    std::uint32_t part = 0;
    Placement placement;

    friend bool operator==(const ObstaclePart&, const ObstaclePart&) = default;

    const sortcore::Shape& shape() const { return appearance->look.parts()[part].shape; }
};

/// All that one audit needs of a level: what is on or near the walk area. It never changes, so any
/// number of threads may read it while the level is edited.
class AuditInput {
public:
    /// Throws Refusal.
    AuditInput(LevelScene& scene, Options options);

    /// With the actor's outermost holder for the actor, and with `carried` filled in.
    const Options& options() const { return options_; }
    int group() const { return group_; }
    const std::shared_ptr<const Appearance>& actor() const {
        return scene_.objects[scene_.actor].appearance;
    }
    const Body& body() const { return *body_; }
    Gait limits() const { return limits_; }
    Vec3 start() const { return start_; }
    int groundHeight() const { return groundBelow(start_); }
    /// The actor's x and z stay within this.
    QRect ground() const { return ground_; }
    const std::vector<ObstaclePart>& obstacles() const { return obstacles_; }

    /// The x and z at which the actor might be inside this obstacle.
    QRect blockedArea(const ObstaclePart& obstacle) const;
    /// Outside these pieces of the ground, the troupe meets nothing and nobody is in the air.
    std::vector<QRect> areasToScan() const;

    /// The troupe's art on screen while the actor is anywhere in this box, ends included.
    QRect sweptArea(const sortcore::Box& positions) const;
    /// The troupe and the things near this part of the screen, with all that they hold or are
    /// pinned to.
    SceneCopy copyAround(const QRect& screen) const;

private:
    std::vector<DrawItem> collectSprites(LevelScene& scene);
    void buildIndex();

    Options options_;
    int group_ = 0;
    std::optional<Body> body_;
    Gait limits_;
    Vec3 start_;
    QRect ground_;
    /// In both facings, relative to the actor.
    QRect actorGroupArt_;
    std::vector<ObstaclePart> obstacles_;

    SceneCopy scene_;
    /// Holding and pins tie things into families, each named by its first member.
    std::vector<int> clusterOf_;
    /// The other members of each family that has any.
    QHash<int, std::vector<int>> otherMembers_;
    QHash<QPoint, std::vector<int>> cells_;
};

} // namespace upstage::audit
