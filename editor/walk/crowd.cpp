#include "walk/crowd.hpp"

#include "model/holding.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"

#include <algorithm>
#include <cstdlib>

namespace upstage {
namespace {

constexpr int positionsToTry = 40;

} // namespace

int Crowd::add(int count) {
    Q_ASSERT(count >= 0 && size() <= maxSize);
    const Document& document = walkers_.document();
    const Walker& player = walkers_.player();
    std::vector<Object> newcomers;
    for (int left = std::min(count, maxSize - size()); left > 0; --left) {
        if (const auto place = findFreePosition(newcomers)) {
            ids_ << unusedName("walker", [&](const QString& id) {
                return plans_.contains(id) || document.locate(id);
            });
            plans_.insert(ids_.back(), {});
            newcomers.push_back({ids_.back(), document.object(player.id)->prop, *place,
                                 randomBetween(0, 1) == 1, player.originalAnimation});
        }
    }
    walkers_.apply(addObjects(document, document.locate(player.id)->layer, newcomers));
    for (const Object& object : newcomers) {
        walkers_.add(object.id, {object.at, object.flipX});
    }
    addShadows(newcomers);
    return static_cast<int>(newcomers.size());
}

/// Gives each newcomer a copy of the player's shadow, if there is one.
void Crowd::addShadows(const std::vector<Object>& newcomers) {
    const Document& document = walkers_.document();
    const QString& player = walkers_.player().id;
    for (const QString& id : withHeld(document, {player})) {
        const Object original = *document.object(id);
        if (id == player || original.heldBy->holder != player ||
            roleOf(document, original) != Role::Shadow) {
            continue;
        }
        std::vector<Object> copies;
        for (const Object& owner : newcomers) {
            Object& copy = copies.emplace_back(original);
            copy.id = unusedName(owner.id + "-shadow", [&](const QString& name) {
                return document.locate(name).has_value();
            });
            copy.heldBy->holder = owner.id;
        }
        walkers_.apply(addObjects(document, document.locate(id)->layer, copies));
    }
}

void Crowd::remove(int count, const QStringList& kept) {
    QStringList removed;
    for (qsizetype index = ids_.size() - 1; index >= 0 && removed.size() < count; --index) {
        if (!kept.contains(ids_[index])) {
            removed << ids_.takeAt(index);
            plans_.remove(removed.back());
            walkers_.remove(removed.back());
        }
    }
    walkers_.apply({edit::RemoveObjects{withHeld(walkers_.document(), removed)}});
}

Intent Crowd::intentOf(const Walker& walker) {
    const auto plan = plans_.find(walker.id);
    if (plan == plans_.end()) {
        return {};
    }
    const bool stopped = walker.mover.blocked() && !walker.mover.airborne();
    plan->intent.jump = stopped && randomBetween(0, 3) == 0;
    if (!plan->intent.jump && (stopped || --plan->ticksLeft <= 0)) {
        *plan = nextPlan(walker);
    }
    return plan->intent;
}

int Crowd::randomBetween(int min, int max) {
    Q_ASSERT(min <= max);
    // The standard distributions differ from one library to the next.
    return min + static_cast<int>(random_() % static_cast<unsigned>(max - min + 1));
}

/// Returns how far from the player the walkers go. A larger crowd takes more room.
int Crowd::radius() const {
    const sortcore::Box& box = walkers_.player().mover.body().bounds();
    return std::max({box.max.x - box.min.x, box.max.y - box.min.y, 16}) * (4 + size() / 20);
}

std::optional<Vec3> Crowd::findFreePosition(const std::vector<Object>& newcomers) {
    const Walker& player = walkers_.player();
    const sortcore::Body& body = player.mover.body();
    const int floor = player.mover.floor();
    for (int tries = 0; tries < positionsToTry; ++tries) {
        const Vec3 spot{player.mover.position().x + randomBetween(-radius(), radius()), floor,
                        player.mover.position().z + randomBetween(-radius(), radius()) / 2};
        const auto touches = [&](Vec3 other) {
            const Vec3 separation = separationOf(body.boundsAt(spot), body.boundsAt(other));
            return std::max(separation.x, separation.z) <= 0;
        };
        if (touches(player.mover.position()) ||
            std::ranges::any_of(newcomers, touches, &Object::at)) {
            continue;
        }
        if (const auto span = walkers_.terrainAt(body, spot, player.id)
                                  .freeSpanAt(spot, player.mover.limits().step)) {
            return Vec3{spot.x, span->floor, spot.z};
        }
    }
    return std::nullopt;
}

Crowd::Plan Crowd::nextPlan(const Walker& walker) {
    Plan plan{{randomBetween(-1, 1), randomBetween(-1, 1)},
              randomBetween(ticksPerSecond / 3, ticksPerSecond * 3 / 2)};
    const Vec3 toPlayer = walkers_.player().mover.position() - walker.mover.position();
    if (!walker.mover.blocked()) {
        plan.intent.x =
            std::abs(toPlayer.x) > radius() ? std::clamp(toPlayer.x, -1, 1) : plan.intent.x;
        plan.intent.z =
            std::abs(toPlayer.z) > radius() / 2 ? std::clamp(toPlayer.z, -1, 1) : plan.intent.z;
    }
    return plan;
}

} // namespace upstage
