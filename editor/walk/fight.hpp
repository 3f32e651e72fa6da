#pragma once

#include "walk/walker_set.hpp"

#include <vector>

// Lets the player of walk mode hit, throw and open.
namespace upstage {

/// The knock-downs, throws, doors and sparks of a walk.
class Fight {
public:
    explicit Fight(WalkerSet& walkers) : walkers_(walkers) {}

    /// Knocks down or opens the first of these objects that allows it. Returns an empty string, or
    /// the reason why nothing could be done.
    QString hit(const QStringList& inReach, qint64 now);
    /// Sends a walker flying the way that the player faces. A character lands on its back.
    void throwAhead(const QString& id);
    bool playerIsHitting() const { return hitTicks_ > 0; }

    /// Runs one tick of a walker that flies or lies. Returns false for any other walker.
    bool moveVictim(Walker& walker, qint64 now);
    /// Runs one tick of everything else.
    void tick();

private:
    struct Victim {
        /// Tells it from a walker that has its id after it was picked up.
        std::uint64_t serial = 0;
        /// The direction of its flight along x, or 0 once it lies.
        int flight = 0;
        int ticks = 0;
    };

    struct Spark {
        QString id;
        Vec3 speed;
        int ticksLeft = 0;
    };

    bool openOrClose(const QString& id, qint64 now);
    void addSparks(const QString& target);

    WalkerSet& walkers_;
    QHash<QString, Victim> victims_;
    std::vector<Spark> sparks_;
    int hitTicks_ = 0;
};

} // namespace upstage
