#pragma once

#include "model/step.hpp"
#include "scene/level_scene.hpp"
#include "walk/mover.hpp"

#include <QHash>
#include <QSet>

#include <cstdint>
#include <list>
#include <vector>

// Keeps the objects that move in walk mode, and finds the obstacles near them.
namespace upstage {

/// An object that a walker carries without a socket.
struct Load {
    QString id;
    /// The placement relative to the unflipped walker.
    Placement placement;
};

/// An object that moves in a walk: the player, one of the crowd, or a dropped object.
struct Walker {
    QString id;
    /// Tells this walker from all others in a terrain. It is never 0.
    std::uint64_t serial = 0;
    Mover mover;
    bool flipX = false;
    std::vector<Load> loads;
    /// The animation that the object had before the walk.
    QString originalAnimation;
    /// The animation that it shows now.
    QString animation;
    /// The direction over the ground that it last faced.
    Vec3 direction = sortcore::mirrored({1, 0, 0}, flipX);
    /// The action that the animation shows, and the time at which it began.
    QString action;
    qint64 start = 0;

    void turn(Vec3 towards);
    /// Shows the first of these actions that the prop has an animation for, in the walker's
    /// direction. If it has none, it shows the original animation.
    void play(const Document& document, const QStringList& actions, qint64 now);
};

/// The walkers of a level. The set changes the document inside one gesture, and undoes the gesture
/// when it is destroyed.
class WalkerSet {
public:
    WalkerSet(Document& document, LevelScene& scene, const QString& playerId);
    WalkerSet(const WalkerSet&) = delete;
    WalkerSet& operator=(const WalkerSet&) = delete;
    ~WalkerSet() { scene_.rememberSides(false); }

    const Document& document() const { return scene_.document(); }
    LevelScene& scene() { return scene_; }
    Walker& player() { return list_.front(); }
    const Walker& player() const { return list_.front(); }
    std::list<Walker>& all() { return list_; }
    /// Returns null if the object is not a walker.
    Walker* find(const QString& id) const { return byId_.value(id); }

    /// Makes an object a walker, at the given placement.
    Walker& add(const QString& id, const Placement& placement);
    /// Makes an object a walker where it is. Everything that stands on it, or that it carries by
    /// pins, becomes a load.
    Walker& addWithLoads(const QString& id);
    /// Makes a walker a plain object again, and leaves it where it is.
    void remove(const QString& id);
    void addLoad(Walker& walker, const Load& load);
    void removeLoad(Walker& walker, const QString& id);
    /// Returns whether an object is a load or is held in a socket. Such an object blocks nobody.
    bool isCarried(const QString& id) const;

    bool isCharacter(const QString& id) const;
    sortcore::Body bodyOf(const QString& id) const;
    /// Returns the obstacles that a body at `position` can meet within one tick. The body is in the
    /// layer of `id`. Neither that object nor `partner` blocks it. There is one terrain, so the
    /// result lasts until the next call of this function or of `terrainOf`.
    sortcore::Terrain& terrainAt(const sortcore::Body& body, Vec3 position, const QString& id,
                                 const QString& partner = {});
    /// Returns the terrain for a walker's next tick, in which it can leave what it is inside.
    sortcore::Terrain& terrainOf(const Walker& walker, const QString& partner = {});
    /// Returns the sprites that may be within `margin` of a box along x and z, at its height or
    /// below it.
    std::vector<DrawItem> spritesNear(const sortcore::Box& box, int margin);
    /// Returns the objects that stand directly on this one.
    QStringList standingOn(const QString& id);

    void apply(Edits edits) { gesture_.apply(std::move(edits)); }
    /// Writes the present state of the walkers and their loads into the document.
    void writeToDocument();

private:
    LevelScene& scene_;
    Gesture gesture_;
    /// The player is the first.
    std::list<Walker> list_;
    QHash<QString, Walker*> byId_;
    QSet<QString> loads_;
    int ground_ = 0;
    sortcore::Rect area_;
    sortcore::Terrain terrain_;
    std::uint64_t lastSerial_ = 0;
};

/// Returns the distance between two boxes along each axis. It is negative where they overlap.
Vec3 separationOf(const sortcore::Box& first, const sortcore::Box& second);

} // namespace upstage
