#pragma once

#include "walk/walker_set.hpp"

#include <random>

namespace upstage {

/// Copies of the player that wander about near it. They do the same in every walk.
class Crowd {
public:
    static constexpr int largest = 200;

    explicit Crowd(Roster& roster) : roster_(roster) {}

    int size() const { return static_cast<int>(ids_.size()); }
    bool contains(const QString& id) const { return whims_.contains(id); }
    /// Gives the number for which there was room.
    int add(int count);
    /// The latest go first, but for those in `spared`.
    void remove(int count, const QStringList& spared);

    /// What a walker does in this tick. One that is not of the crowd stands still.
    Intent intentOf(const Walker& walker);

private:
    struct Whim {
        Intent intent;
        int ticksLeft = 0;
    };

    int between(int least, int most);
    int radius() const;
    std::optional<Vec3> freePlace(const std::vector<Object>& coming);
    Whim nextWhim(const Walker& walker);

    Roster& roster_;
    QStringList ids_;
    QHash<QString, Whim> whims_;
    std::minstd_rand random_;
};

} // namespace upstage
