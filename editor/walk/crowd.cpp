#include "walk/crowd.hpp"

#include "model/names.hpp"
#include "model/object_edits.hpp"

namespace upstage {
namespace {

constexpr int placesToTry = 40;

} // namespace

int Crowd::add(int count) {
    const Document& document = roster_.document();
    const Walker& player = roster_.player();
    std::vector<Object> coming;
    for (int left = std::min(count, largest - size()); left > 0; --left) {
        if (const auto place = freePlace(coming)) {
            ids_ << unusedName("walker", [&](const QString& id) {
                return whims_.contains(id) || document.locate(id);
            });
            whims_.insert(ids_.back(), {});
            coming.push_back({ids_.back(), document.object(player.id)->prop, *place,
                              between(0, 1) == 1, player.ownAnimation});
        }
    }
    roster_.apply(addObjects(document, document.locate(player.id)->layer, coming));
    for (const Object& object : coming) {
        roster_.enlist(object.id, {object.at, object.flipX});
    }
    return static_cast<int>(coming.size());
}

void Crowd::remove(int count, const QStringList& spared) {
    QStringList gone;
    for (qsizetype index = ids_.size() - 1; index >= 0 && gone.size() < count; --index) {
        if (!spared.contains(ids_[index])) {
            gone << ids_.takeAt(index);
            whims_.remove(gone.back());
            roster_.dismiss(gone.back());
        }
    }
    roster_.apply({edit::RemoveObjects{gone}});
}

Intent Crowd::intentOf(const Walker& walker) {
    const auto whim = whims_.find(walker.id);
    if (whim == whims_.end()) {
        return {};
    }
    const bool stopped = walker.mover.blocked() && !walker.mover.airborne();
    whim->intent.jump = stopped && between(0, 3) == 0;
    if (!whim->intent.jump && (stopped || --whim->ticksLeft <= 0)) {
        *whim = nextWhim(walker);
    }
    return whim->intent;
}

int Crowd::between(int least, int most) {
    // The standard distributions differ from one library to the next.
    return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
}

/// How far from the player they keep. A larger crowd takes more room.
int Crowd::radius() const {
    const sortcore::Box& box = roster_.player().mover.body().bounds();
    return std::max({box.max.x - box.min.x, box.max.y - box.min.y, 16}) * (4 + size() / 20);
}

std::optional<Vec3> Crowd::freePlace(const std::vector<Object>& coming) {
    const Walker& player = roster_.player();
    const sortcore::Body& body = player.mover.body();
    const int level = player.mover.floor();
    for (int tries = 0; tries < placesToTry; ++tries) {
        const Vec3 spot{player.mover.position().x + between(-radius(), radius()), level,
                        player.mover.position().z + between(-radius(), radius()) / 2};
        const auto touches = [&](Vec3 other) {
            const Vec3 room = roomBetween(body.boundsAt(spot), body.boundsAt(other));
            return std::max(room.x, room.z) <= 0;
        };
        if (touches(player.mover.position()) || std::ranges::any_of(coming, touches, &Object::at)) {
            continue;
        }
        if (const auto span = roster_.terrainAt(body, spot, player.id)
                                  .freeSpanAt(spot, player.mover.limits().step)) {
            return Vec3{spot.x, span->floor, spot.z};
        }
    }
    return std::nullopt;
}

Crowd::Whim Crowd::nextWhim(const Walker& walker) {
    Whim whim{{between(-1, 1), between(-1, 1)},
              between(ticksPerSecond / 3, ticksPerSecond * 3 / 2)};
    const Vec3 home = roster_.player().mover.position() - walker.mover.position();
    if (!walker.mover.blocked()) {
        whim.intent.x = std::abs(home.x) > radius() ? std::clamp(home.x, -1, 1) : whim.intent.x;
        whim.intent.z = std::abs(home.z) > radius() / 2 ? std::clamp(home.z, -1, 1) : whim.intent.z;
    }
    return whim;
}

} // namespace upstage
