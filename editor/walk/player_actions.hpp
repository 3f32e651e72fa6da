#pragma once

#include "walk/walker_set.hpp"

#include <vector>

// Lets the player of walk mode carry objects and grapple characters.
namespace upstage {

/// What the player carries, and whom it grapples.
class PlayerActions {
public:
    explicit PlayerActions(WalkerSet& walkers);

    /// Returns the id of the object that would be put down next, or an empty string.
    QString carried() const;
    /// Returns the id of the grappled character, or an empty string.
    const QString& grappled() const { return grappled_; }

    /// These return an empty string, or the reason why nothing could be done.
    QString pickUpOrDrop();
    QString grappleOrRelease(qint64 now);
    /// Lets go of the grappled character.
    QString release();
    /// Returns the objects beside the player that nobody carries, the nearest first.
    QStringList objectsInReach();

    /// Runs one tick of the grappled character. The grapple ends if it cannot keep up.
    void dragGrappled();

private:
    int reach() const;
    bool holdInSocket(qint64 now);
    QString whyNotLift(const QString& id);
    void pickUp(const QString& id);
    QString drop(const QString& id);
    Vec3 gripPoint(const Walker& other) const;
    void updatePins();

    WalkerSet& walkers_;
    /// The pins that the level had before the walk.
    std::vector<Pin> levelPins_;
    /// The player and the loads that it started with.
    QStringList initialGroup_;
    /// The objects in the player's sockets, the newest last.
    QStringList inSockets_;
    QString grappled_;
    /// The animation that the grappled character had, while it is held in a socket.
    std::optional<QString> animationBeforeGrapple_;
};

} // namespace upstage
