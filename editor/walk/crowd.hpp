#pragma once

#include "walk/walker_set.hpp"

#include <optional>
#include <random>
#include <vector>

// Adds wandering walkers to walk mode.
namespace upstage {

/// Copies of the player that wander near it. Their random choices are the same in every walk.
class Crowd {
public:
    static constexpr int maxSize = 200;

    explicit Crowd(WalkerSet& walkers) : walkers_(walkers) {}

    int size() const { return static_cast<int>(ids_.size()); }
    bool contains(const QString& id) const { return plans_.contains(id); }
    /// Adds up to `count` walkers, and returns the number for which there was room.
    int add(int count);
    /// Removes up to `count` walkers, the newest first. The walkers in `kept` stay.
    void remove(int count, const QStringList& kept);

    /// Returns what a walker does in this tick. A walker that is not in the crowd stands still.
    Intent intentOf(const Walker& walker);

private:
    /// What a walker keeps doing for a while.
    struct Plan {
        Intent intent;
        int ticksLeft = 0;
    };

    void addShadows(const std::vector<Object>& newcomers);
    int randomBetween(int min, int max);
    int radius() const;
    std::optional<Vec3> findFreePosition(const std::vector<Object>& newcomers);
    Plan nextPlan(const Walker& walker);

    WalkerSet& walkers_;
    QStringList ids_;
    QHash<QString, Plan> plans_;
    std::minstd_rand random_;
};

} // namespace upstage
