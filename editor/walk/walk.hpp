#pragma once

#include "walk/crowd.hpp"
#include "walk/fight.hpp"
#include "walk/player_actions.hpp"

// Runs walk mode, without a window or a clock.
namespace upstage {

/// A level that is being played. It runs in whole ticks and whole numbers, so the same input makes
/// the same walk. Nothing else may edit the document while it lasts, and destroying it puts the
/// level back as it was.
class Walk {
public:
    /// `playerId` names any object of the document.
    Walk(Document& document, LevelScene& scene, const QString& playerId);

    const Walker& player() const { return walkers_.player(); }
    QString carried() const { return actions_.carried(); }
    QString grappled() const { return actions_.grappled(); }
    int crowdSize() const { return crowd_.size(); }
    qint64 milliseconds() const { return ticks_ * 1'000 / ticksPerSecond; }

    void tick(Intent intent);

    /// These return an empty string, or the reason why nothing could be done.
    QString pickUpOrDrop();
    QString grappleOrRelease();
    /// Throws what the player holds, or else knocks down or opens what is within reach.
    QString hit();
    /// A negative `count` removes walkers.
    QString addWalkers(int count);

private:
    void move(Walker& walker, const Intent& intent, const QString& partner = {});

    WalkerSet walkers_;
    PlayerActions actions_{walkers_};
    Crowd crowd_{walkers_};
    Fight fight_{walkers_};
    qint64 ticks_ = 0;
};

} // namespace upstage
