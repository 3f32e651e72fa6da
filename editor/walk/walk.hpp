#pragma once

#include "walk/crowd.hpp"
#include "walk/player_actions.hpp"

namespace upstage {

/// A level that is being played. It runs in whole ticks and whole numbers, so the same input gives
/// the same walk. Nothing else may edit the document while it lasts, and destroying it puts the
/// level back as it was.
class Walk {
public:
    /// `playerId` names any object of the document.
    Walk(Document& document, LevelScene& scene, const QString& playerId);

    const Walker& player() const { return roster_.player(); }
    QString carried() const { return hands_.carried(); }
    QString grappled() const { return hands_.grappled(); }
    int crowdSize() const { return crowd_.size(); }
    qint64 milliseconds() const { return ticks_ * 1'000 / ticksPerSecond; }

    void tick(Intent intent);

    /// These give the reason if nothing could be done.
    QString pickUpOrDrop();
    QString grappleOrRelease();
    /// A negative number sends walkers away.
    QString addWalkers(int count);

private:
    void move(Walker& walker, const Intent& intent, const QString& partner = {});

    Roster roster_;
    Hands hands_{roster_};
    Crowd crowd_{roster_};
    qint64 ticks_ = 0;
};

} // namespace upstage
