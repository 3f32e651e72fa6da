#pragma once

#include "audit/input/options.hpp"
#include "audit/input/scene_copy.hpp"
#include "collision/body.hpp"

namespace upstage::audit {

/// A cycle is followed through the things that are this close to the troupe on screen.
inline constexpr int cycleMargin = 128;

struct Obstacle {
    /// Keeps the shape alive, and tells it from others.
    std::shared_ptr<const Appearance> appearance;
    std::uint32_t part = 0;
    Placement placement;

    friend bool operator==(const Obstacle&, const Obstacle&) = default;

    const sortcore::Shape& shape() const { return appearance->look.parts()[part].shape; }
};

/// All that one audit needs of a level: what is on or near the walk area. It never changes, so any
/// number of threads may read it while the level is edited.
class Stage {
public:
    /// Throws Refusal.
    Stage(LevelScene& scene, Options options);

    /// With the actor's outermost holder for the actor, and with `carried` filled in.
    const Options& options() const { return options_; }
    int group() const { return group_; }
    const std::shared_ptr<const Appearance>& actor() const {
        return all_.things[all_.actor].appearance;
    }
    const Body& body() const { return *body_; }
    Gait gait() const { return gait_; }
    Vec3 start() const { return start_; }
    /// The actor's x and z stay within this.
    QRect ground() const { return ground_; }
    const std::vector<Obstacle>& obstacles() const { return obstacles_; }

    /// The x and z at which the actor might be inside this obstacle.
    QRect blockedBy(const Obstacle& obstacle) const;
    /// Outside these pieces of the ground, the troupe meets nothing and nobody is in the air.
    std::vector<QRect> busyGround() const;

    /// The troupe's art on screen while the actor is anywhere in this box, ends included.
    QRect sweptBy(const sortcore::Box& positions) const;
    /// The troupe and the things near this part of the screen, with all that they hold or are
    /// pinned to.
    Cast castAround(const QRect& screen) const;

private:
    std::vector<DrawItem> gatherSprites(LevelScene& scene);
    void index();

    Options options_;
    int group_ = 0;
    std::optional<Body> body_;
    Gait gait_;
    Vec3 start_;
    QRect ground_;
    /// In both facings, relative to the actor.
    QRect troupeArt_;
    std::vector<Obstacle> obstacles_;

    Cast all_;
    /// Holding and pins tie things into families, each named by its first member.
    std::vector<int> familyOf_;
    /// The other members of each family that has any.
    QHash<int, std::vector<int>> relatives_;
    QHash<QPoint, std::vector<int>> cells_;
};

} // namespace upstage::audit
