#pragma once

#include "walk/walker_set.hpp"

namespace upstage {

/// What the player carries, and whom it grapples.
class Hands {
public:
    explicit Hands(Roster& roster);

    /// What would be put down next. Empty if there is nothing, as is `grappled`.
    QString carried() const;
    const QString& grappled() const { return grappled_; }

    /// These give the reason if nothing could be done.
    QString pickUpOrDrop();
    QString grappleOrRelease();

    /// A tick of the one who is grappled. The grip is lost if it cannot keep up.
    void dragAlong();

private:
    int reach() const;
    QStringList withinReach();
    QString whyNotLift(const QString& id);
    void pickUp(const QString& id);
    QString drop(const QString& id);
    Vec3 gripPoint(const Walker& other) const;
    void updatePins();

    Roster& roster_;
    /// The level's own.
    std::vector<Pin> pins_;
    /// The player and the loads that it came with.
    QStringList party_;
    QStringList inSockets_;
    QString grappled_;
};

} // namespace upstage
