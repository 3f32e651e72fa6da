#include "walk/walk.hpp"

namespace upstage {
namespace {

/// Returns the names of the animations that suit a walker's state, the best first.
QStringList animationsFor(bool moving, bool airborne, bool carrying) {
    QStringList names;
    if (carrying) {
        names << (moving && !airborne ? QStringList{"carry-walk", "carry"} : QStringList{"carry"});
    }
    if (airborne) {
        names << "jump";
    }
    return names + (moving ? QStringList{"walk", "run"} : QStringList{"idle", "stand"});
}

} // namespace

Walk::Walk(Document& document, LevelScene& scene, const QString& playerId)
    : walkers_(document, scene, playerId) {}

void Walk::tick(Intent intent) {
    ++ticks_;
    for (Walker& walker : walkers_.all()) {
        if (&walker == &player()) {
            intent.jump &= grappled().isEmpty();
            move(walker, intent, grappled());
        } else if (walker.id == grappled()) {
            actions_.dragGrappled();
            walker.play(walkers_.document(), {"grappled", "idle", "stand"}, milliseconds());
        } else if (!fight_.moveVictim(walker, milliseconds())) {
            move(walker, crowd_.intentOf(walker));
        }
    }
    fight_.tick();
    walkers_.writeToDocument();
}

QString Walk::pickUpOrDrop() {
    QString reason = actions_.pickUpOrDrop();
    walkers_.writeToDocument();
    return reason;
}

QString Walk::grappleOrRelease() {
    QString reason = actions_.grappleOrRelease(milliseconds());
    walkers_.writeToDocument();
    return reason;
}

QString Walk::hit() {
    QString reason;
    if (const QString held = grappled().isEmpty() ? carried() : grappled(); !held.isEmpty()) {
        reason = grappled().isEmpty() ? actions_.pickUpOrDrop() : actions_.release();
        if (reason.isEmpty()) {
            fight_.throwAhead(held);
        }
    } else {
        reason = fight_.hit(actions_.objectsInReach(), milliseconds());
    }
    walkers_.writeToDocument();
    return reason;
}

QString Walk::addWalkers(int count) {
    if (count < 0) {
        crowd_.remove(-count, {carried(), grappled()});
    } else if (crowd_.add(count) == 0) {
        return crowdSize() == Crowd::maxSize
                   ? QObject::tr("A crowd has at most %1 walkers").arg(Crowd::maxSize)
                   : QObject::tr("There is no room for more walkers here");
    }
    return {};
}

void Walk::move(Walker& walker, const Intent& intent, const QString& partner) {
    walker.mover.tick(intent, walkers_.terrainOf(walker, partner));
    const bool isPlayer = &walker == &player();
    QStringList names;
    if (isPlayer || crowd_.contains(walker.id)) {
        names = animationsFor(intent.x != 0 || intent.z != 0, walker.mover.airborne(),
                              isPlayer && !carried().isEmpty());
    }
    if (!partner.isEmpty()) {
        names.prepend("grapple");
    } else {
        walker.turn({intent.x, 0, intent.z});
    }
    if (isPlayer && fight_.playerIsHitting()) {
        names = QStringList{"hit", "punch", "attack"} + names;
    }
    walker.play(walkers_.document(), names, milliseconds());
}

} // namespace upstage
