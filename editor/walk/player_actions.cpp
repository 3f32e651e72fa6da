#include "walk/player_actions.hpp"

#include "model/holding.hpp"
#include "model/object_links.hpp"

#include <sortcore/collision/carrying.hpp>

#include <algorithm>
#include <map>

namespace upstage {
namespace {

/// An object without the role counts as a character if it is about as tall as the player and not
/// much wider.
bool looksLikeCharacter(const sortcore::Body& player, const sortcore::Body& other) {
    return 3 * other.height() >= 2 * player.height() && 2 * other.height() <= 3 * player.height() &&
           other.size().x <= 2 * player.size().x;
}

/// Returns whether the pin would continue another, and so order more than its own pair.
bool makesChain(const Document& document, const std::vector<Pin>& pins, const Pin& pin) {
    return std::ranges::any_of(pins, [&](const Pin& other) {
        return outermostHolder(document, other.front) == pin.behind ||
               outermostHolder(document, other.behind) == pin.front;
    });
}

} // namespace

PlayerActions::PlayerActions(WalkerSet& walkers)
    : walkers_(walkers), levelPins_(walkers.document().level().pins) {
    const Walker& player = walkers.player();
    initialGroup_ << player.id;
    for (const Load& load : player.loads) {
        initialGroup_ << load.id;
    }
    for (const QString& id : withHeld(walkers.document(), {player.id})) {
        const Object& held = *walkers.document().object(id);
        if (id != player.id && held.heldBy->holder == player.id &&
            roleOf(walkers.document(), held) != Role::Shadow) {
            inSockets_ << id;
        }
    }
}

QString PlayerActions::carried() const {
    if (!inSockets_.isEmpty()) {
        return inSockets_.back();
    }
    // A load that is not overhead, such as a pinned hand, is part of the character.
    const Walker& player = walkers_.player();
    const auto heightOf = [](const Load& load) { return load.placement.position.y; };
    const auto top = std::ranges::max_element(player.loads, {}, heightOf);
    return top != player.loads.end() && heightOf(*top) >= player.mover.body().bounds().max.y
               ? top->id
               : QString();
}

QString PlayerActions::pickUpOrDrop() {
    if (const QString id = carried(); !id.isEmpty()) {
        return drop(id);
    }
    QString reason;
    for (const QString& id : objectsInReach()) {
        const QString refusal = whyNotLift(id);
        if (refusal.isEmpty()) {
            pickUp(id);
            return {};
        }
        reason = reason.isEmpty() ? refusal : reason;
    }
    return reason.isEmpty() ? QObject::tr("Nothing is within reach") : reason;
}

QString PlayerActions::grappleOrRelease(qint64 now) {
    if (!grappled_.isEmpty()) {
        return release();
    }
    Walker& player = walkers_.player();
    const QStringList nearby = objectsInReach();
    const auto found = std::ranges::find_if(nearby, [&](const QString& id) {
        return (walkers_.isCharacter(id) ||
                looksLikeCharacter(player.mover.body(), walkers_.bodyOf(id))) &&
               std::abs(walkers_.document().object(id)->at.y - player.mover.position().y) <=
                   player.mover.body().height() / 2;
    });
    if (found == nearby.end()) {
        return QObject::tr("No character is within reach");
    }
    grappled_ = *found;
    Walker& other = walkers_.find(grappled_) != nullptr ? *walkers_.find(grappled_)
                                                        : walkers_.addWithLoads(grappled_);
    const int side = other.mover.position().x - player.mover.position().x;
    player.turn(sortcore::mirrored({1, 0, 0}, side != 0 ? side < 0 : player.flipX));
    other.turn(Vec3{} - player.direction);
    if (!holdInSocket(now)) {
        updatePins();
    }
    return {};
}

/// Holds the grappled character in the player's socket for that, if there is one. The prop's stated
/// order then weaves the two, and both animations begin together.
bool PlayerActions::holdInSocket(qint64 now) {
    const Document& document = walkers_.document();
    Walker& player = walkers_.player();
    Walker& other = *walkers_.find(grappled_);
    const Prop* prop = document.prop(document.object(player.id)->prop);
    if (prop == nullptr || !indexByName(prop->sockets, grappleSocket) || !other.loads.empty() ||
        !canHold(document, player.id, grappled_)) {
        return false;
    }
    player.play(document, {"grapple"}, now);
    other.play(document, {"grappled", "idle", "stand"}, now);
    Object held = *document.object(grappled_);
    held.heldBy = Hold{player.id, grappleSocket};
    held.flipX = other.flipX != player.flipX;
    held.animation = other.animation;
    animationBeforeGrapple_ = other.originalAnimation;
    walkers_.remove(grappled_);
    walkers_.apply({edit::ChangeObjects{{held}}});
    walkers_.scene().setStart(grappled_, now);
    return true;
}

QString PlayerActions::release() {
    if (animationBeforeGrapple_) {
        const Walker& player = walkers_.player();
        Placement placement =
            placementOf(walkers_.document(), *walkers_.document().object(grappled_));
        // The socket may be inside a wall, but there is always room where the player stands.
        if (!walkers_
                 .terrainAt(walkers_.bodyOf(grappled_), placement.position, grappled_, player.id)
                 .freeSpanAt(placement.position, player.mover.limits().step)) {
            placement.position = player.mover.position();
        }
        walkers_.add(grappled_, placement).originalAnimation =
            *std::exchange(animationBeforeGrapple_, std::nullopt);
    }
    grappled_.clear();
    updatePins();
    return {};
}

void PlayerActions::dragGrappled() {
    const Walker& player = walkers_.player();
    Q_ASSERT(walkers_.find(grappled_) != nullptr);
    Walker& other = *walkers_.find(grappled_);
    other.mover.tickTowards(gripPoint(other), walkers_.terrainOf(other, player.id));
    const Vec3 separation = separationOf(player.mover.bounds(), other.mover.bounds());
    if (std::max(separation.x, separation.z) > reach() + Mover::lookAhead / 4 || separation.y > 0) {
        release();
    }
}

int PlayerActions::reach() const {
    return sortcore::armReach(walkers_.player().mover.body());
}

/// Distance in depth counts double, and objects behind the player count as farther away.
QStringList PlayerActions::objectsInReach() {
    const Walker& player = walkers_.player();
    const Vec3 at = player.mover.position();
    const sortcore::Box own = player.mover.bounds();
    const int group = walkers_.scene().spritesOf(player.id).front().group;
    std::multimap<int, QString> byDistance;
    for (const DrawItem& sprite : walkers_.spritesNear(own, reach())) {
        const QString& id = sprite.item->id;
        const sortcore::Box box = sprite.shape().bounds(sprite.placement);
        const Vec3 separation = separationOf(own, box);
        if (id.isEmpty() || id == player.id || id == grappled_ || sprite.group != group ||
            !sortcore::isSolid(sprite.part()) || std::max(separation.x, separation.z) > reach() ||
            box.min.y >= std::max(own.max.y, at.y + 1) || box.max.y < at.y ||
            walkers_.isCarried(id)) {
            continue;
        }
        const bool behind = player.flipX ? box.min.x > at.x : box.max.x < at.x;
        byDistance.emplace(
            std::max(separation.x, 0) + 2 * std::max(separation.z, 0) + (behind ? reach() : 0), id);
    }
    QStringList ids;
    for (const auto& [distance, id] : byDistance) {
        ids << id;
    }
    ids.removeDuplicates();
    return ids;
}

QString PlayerActions::whyNotLift(const QString& id) {
    const Walker& player = walkers_.player();
    if (!sortcore::canLift(player.mover.body(), walkers_.bodyOf(id))) {
        return QObject::tr("%1 is too big to lift").arg(id);
    }
    QStringList onTop = walkers_.standingOn(id);
    if (const Walker* walker = walkers_.find(id); walker != nullptr && !walker->loads.empty()) {
        onTop << walker->loads.front().id;
    }
    return onTop.isEmpty() ? QString() : QObject::tr("%1 is on %2").arg(onTop.front(), id);
}

void PlayerActions::pickUp(const QString& id) {
    Q_ASSERT(!walkers_.isCarried(id) && id != grappled_);
    const Document& document = walkers_.document();
    Walker& player = walkers_.player();
    Object object = *document.object(id);
    if (const Walker* walker = walkers_.find(id)) {
        object.animation = walker->originalAnimation;
        walkers_.remove(id);
    }
    const Prop* prop = document.prop(document.object(player.id)->prop);
    if (const auto socket = carryingSocket(document, player.id);
        socket && canHold(document, player.id, id)) {
        object.heldBy = Hold{player.id, prop->sockets[*socket].name};
        object.flipX = false;
        inSockets_ << id;
    } else {
        const Vec3 overhead = sortcore::overheadOffset(player.mover.body(), walkers_.bodyOf(id));
        walkers_.addLoad(player, {id, {overhead, object.flipX != player.flipX}});
    }
    walkers_.apply({edit::ChangeObjects{{object}}});
    updatePins();
}

QString PlayerActions::drop(const QString& id) {
    Walker& player = walkers_.player();
    const sortcore::Body& carrier = player.mover.body();
    const Placement carrierAt{player.mover.position(), player.flipX};
    const sortcore::Body load = walkers_.bodyOf(id);
    const Placement held = placementOf(walkers_.document(), *walkers_.document().object(id));
    for (const Vec3 candidate :
         sortcore::dropCandidates(carrier, carrierAt, load, held.position.y)) {
        if (const auto position = sortcore::dropPosition(carrier, carrierAt.position, candidate,
                                                         walkers_.terrainAt(load, candidate, id))) {
            inSockets_.removeOne(id);
            walkers_.removeLoad(player, id);
            walkers_.add(id, {*position, held.flipX});
            updatePins();
            return {};
        }
    }
    return QObject::tr("There is no room to put %1 down").arg(id);
}

/// Returns where the grappled character should stand. It is close enough for the art of the two to
/// overlap, and far enough for both to show.
Vec3 PlayerActions::gripPoint(const Walker& other) const {
    const Walker& player = walkers_.player();
    const int touching = player.mover.body().bounds().max.x + other.mover.body().bounds().max.x;
    const int artWidth =
        walkers_.scene().boundsOf(player.id).width() + walkers_.scene().boundsOf(other.id).width();
    const int apart = std::clamp(artWidth * 3 / 10, touching * 5 / 6, touching + reach() / 2);
    return placedBy(Placement{{apart, 0, 0}}, {player.mover.position(), player.flipX}).position;
}

void PlayerActions::updatePins() {
    const Document& document = walkers_.document();
    const QString& player = walkers_.player().id;
    // The pins that kept a load in order are left out while the load is put down.
    const auto putDown = [&](const QString& id) { return id != player && !walkers_.isCarried(id); };
    edit::ChangePins change{levelPins_};
    std::erase_if(change.pins, [&](const Pin& pin) {
        return pin.joins(player, grappled_) ||
               (initialGroup_.contains(pin.behind) && initialGroup_.contains(pin.front) &&
                (putDown(pin.behind) || putDown(pin.front)));
    });
    if (!grappled_.isEmpty() && !animationBeforeGrapple_) {
        const Pin usual{grappled_, player};
        const Pin reverse{player, grappled_};
        change.pins.push_back(makesChain(document, change.pins, usual) &&
                                      !makesChain(document, change.pins, reverse)
                                  ? reverse
                                  : usual);
    }
    walkers_.apply({std::move(change)});
}

} // namespace upstage
