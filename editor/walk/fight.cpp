#include "walk/fight.hpp"

#include "model/names.hpp"
#include "model/object_edits.hpp"

#include <algorithm>
#include <array>

namespace upstage {
namespace {

constexpr int ticksOfHit = ticksPerSecond / 4;
constexpr int ticksOnGround = 2 * ticksPerSecond;
constexpr int ticksOfSpark = ticksPerSecond / 4;

/// Returns the reference of the level's first prop that is an effect, or an empty string.
QString firstEffectOf(const Level& level) {
    for (const PropSet& set : level.propSets) {
        if (const auto found = std::ranges::find(set.props, Role::Effect, &Prop::role);
            found != set.props.end()) {
            return set.key + u'/' + found->name;
        }
    }
    return {};
}

} // namespace

QString Fight::hit(const QStringList& inReach, qint64 now) {
    hitTicks_ = ticksOfHit;
    for (const QString& id : inReach) {
        if (openOrClose(id, now)) {
            return {};
        }
        if (walkers_.isCharacter(id) && !victims_.contains(id)) {
            Walker* walker = walkers_.find(id);
            walker = walker != nullptr ? walker : &walkers_.addWithLoads(id);
            walker->turn(sortcore::mirrored({-1, 0, 0}, walkers_.player().flipX));
            victims_.insert(id, {walker->serial});
            addSparks(id);
            return {};
        }
    }
    return QObject::tr("No character and no door is within reach");
}

void Fight::throwAhead(const QString& id) {
    Q_ASSERT(walkers_.find(id) != nullptr);
    hitTicks_ = ticksOfHit;
    victims_.insert(id, {walkers_.find(id)->serial, walkers_.player().flipX ? -1 : 1});
}

bool Fight::openOrClose(const QString& id, qint64 now) {
    Object door = *walkers_.document().object(id);
    const Prop* prop = walkers_.document().prop(door.prop);
    if (prop == nullptr || prop->played("open") == nullptr || walkers_.find(id) != nullptr) {
        return false;
    }
    const bool isOpen = prop->played(door.animation) == prop->played("open");
    door.animation = !isOpen ? "open" : prop->played("close") != nullptr ? "close" : "";
    walkers_.apply({edit::ChangeObjects{{door}}});
    walkers_.scene().setStart(id, now);
    return true;
}

bool Fight::moveVictim(Walker& walker, qint64 now) {
    const auto victim = victims_.find(walker.id);
    if (victim == victims_.end() || victim->serial != walker.serial) {
        return false;
    }
    const bool takesOff = victim->flight != 0 && victim->ticks == 0;
    walker.mover.tick({.x = victim->flight, .jump = takesOff}, walkers_.terrainOf(walker));
    ++victim->ticks;
    if (victim->flight != 0 && !walker.mover.airborne()) {
        *victim = {walker.serial, 0, walkers_.isCharacter(walker.id) ? 0 : ticksOnGround};
    }
    const QStringList lying{"down", "fall", "dead", "death", "die", "hurt"};
    walker.play(walkers_.document(), victim->flight != 0 ? QStringList{"thrown"} + lying : lying,
                now);
    if (victim->flight == 0 && victim->ticks >= ticksOnGround) {
        victims_.erase(victim);
    }
    return true;
}

void Fight::addSparks(const QString& target) {
    constexpr std::array<Vec3, 8> speeds{{{2, 0, 0},
                                          {1, 1, 1},
                                          {0, 2, 0},
                                          {-1, 1, -1},
                                          {-2, 0, 0},
                                          {-1, -1, 1},
                                          {1, -1, -1},
                                          {2, 1, -1}}};
    const Document& document = walkers_.document();
    const QString prop = firstEffectOf(document.level());
    if (prop.isEmpty()) {
        return;
    }
    const Vec3 at =
        document.object(target)->at + Vec3{0, walkers_.bodyOf(target).height() * 2 / 3, 0};
    std::vector<Object> objects;
    for (const Vec3 speed : speeds) {
        const QString id = unusedName("spark", [&](const QString& name) {
            return document.locate(name) || std::ranges::count(objects, name, &Object::id) > 0;
        });
        objects.push_back({id, prop, withinWorld(at)});
        sparks_.push_back({id, speed, ticksOfSpark});
    }
    walkers_.apply(addObjects(document, document.locate(target)->layer, objects));
}

void Fight::tick() {
    hitTicks_ = std::max(hitTicks_ - 1, 0);
    victims_.removeIf([&](QHash<QString, Victim>::iterator victim) {
        const Walker* walker = walkers_.find(victim.key());
        return walker == nullptr || walker->serial != victim->serial;
    });
    edit::ChangeObjects moved;
    edit::RemoveObjects gone;
    for (Spark& spark : sparks_) {
        if (--spark.ticksLeft == 0) {
            gone.ids << spark.id;
        } else {
            Object& object = moved.objects.emplace_back(*walkers_.document().object(spark.id));
            object.at = withinWorld(object.at + spark.speed);
        }
    }
    std::erase_if(sparks_, [](const Spark& spark) { return spark.ticksLeft == 0; });
    if (!moved.objects.empty()) {
        walkers_.apply({std::move(moved)});
    }
    if (!gone.ids.isEmpty()) {
        walkers_.apply({std::move(gone)});
    }
}

} // namespace upstage
