#pragma once

#include "model/step.hpp"
#include "scene/level_scene.hpp"
#include "walk/mover.hpp"

#include <list>

namespace upstage {

/// An object that a walker takes along without a socket.
struct Load {
    QString id;
    /// Relative to the unflipped walker.
    Placement placement;
};

/// An object that moves in a walk: the player, one of the crowd, or a thing that was let go.
struct Walker {
    QString id;
    /// Tells this walker from all others in a terrain. It is never 0.
    std::uint64_t serial = 0;
    Mover mover;
    bool flipX = false;
    std::vector<Load> loads;
    /// The animation that it came with, and the one that it shows.
    QString ownAnimation;
    QString animation;

    /// Shows the first of these that its prop has, in any case of letters, or else its own.
    void play(const Document& document, const QStringList& names);
};

/// The walkers of a level and what they meet there. It changes the document in a gesture, and
/// takes that back when it is destroyed.
class Roster {
public:
    Roster(Document& document, LevelScene& scene, const QString& playerId);

    const Document& document() const { return scene_.document(); }
    LevelScene& scene() { return scene_; }
    Walker& player() { return walkers_.front(); }
    const Walker& player() const { return walkers_.front(); }
    std::list<Walker>& walkers() { return walkers_; }
    /// Null if that object is no walker.
    Walker* find(const QString& id) const { return byId_.value(id); }

    /// Makes an object a walker, at a place of the caller's choice.
    Walker& enlist(const QString& id, const Placement& placement);
    /// The same where it is, with all that stands on it or that it carries by pins.
    Walker& enlistWithLoads(const QString& id);
    /// Leaves an object where it is.
    void dismiss(const QString& id);
    void addLoad(Walker& walker, const Load& load);
    void removeLoad(Walker& walker, const QString& id);
    /// Whether it is a load or in a socket. Such a thing is in nobody's way.
    bool isCarried(const QString& id) const;

    sortcore::Body bodyOf(const QString& id) const;
    /// What a body at `position` meets within a tick. It is in the layer of `id`, and neither that
    /// object nor `partner` is in its way.
    sortcore::Terrain& terrainAt(const sortcore::Body& body, Vec3 position, const QString& id,
                                 const QString& partner = {});
    sortcore::Terrain& terrainOf(const Walker& walker, const QString& partner = {});
    /// The sprites that may be within `margin` of a box over the ground, and under or in it.
    std::vector<DrawItem> spritesNear(const sortcore::Box& box, int margin);
    /// The objects that stand directly on this one.
    QStringList standingOn(const QString& id);

    void apply(Edits edits) { gesture_.apply(std::move(edits)); }
    /// Puts the walkers and their loads into the document as they are now.
    void publish();

private:
    LevelScene& scene_;
    Gesture gesture_;
    std::list<Walker> walkers_;
    QHash<QString, Walker*> byId_;
    QSet<QString> loads_;
    int ground_ = 0;
    sortcore::Rect area_;
    sortcore::Terrain terrain_;
    std::uint64_t lastSerial_ = 0;
};

/// The room between two boxes along each axis, negative where they overlap.
Vec3 roomBetween(const sortcore::Box& first, const sortcore::Box& second);

} // namespace upstage
