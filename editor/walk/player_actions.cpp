#include "walk/player_actions.hpp"

#include "model/holding.hpp"
#include "model/object_links.hpp"

#include <sortcore/collision/carrying.hpp>

#include <algorithm>
#include <map>

namespace upstage {
namespace {

/// Nothing marks a character, so it is whatever is about as tall as the player and not much wider.
bool isOfLikeBuild(const sortcore::Body& player, const sortcore::Body& other) {
    return 3 * other.height() >= 2 * player.height() && 2 * other.height() <= 3 * player.height() &&
           other.size().x <= 2 * player.size().x;
}

/// Whether the pin would continue another, and so order more than its own pair.
bool makesChain(const Document& document, const std::vector<Pin>& pins, const Pin& pin) {
    return std::ranges::any_of(pins, [&](const Pin& other) {
        return outermostHolder(document, other.front) == pin.behind ||
               outermostHolder(document, other.behind) == pin.front;
    });
}

} // namespace

Hands::Hands(Roster& roster) : roster_(roster), pins_(roster.document().level().pins) {
    const Walker& player = roster.player();
    party_ << player.id;
    for (const Load& load : player.loads) {
        party_ << load.id;
    }
    for (const QString& id : withHeld(roster.document(), {player.id})) {
        if (id != player.id && roster.document().object(id)->heldBy->holder == player.id) {
            inSockets_ << id;
        }
    }
}

QString Hands::carried() const {
    if (!inSockets_.isEmpty()) {
        return inSockets_.back();
    }
    // A load that is not overhead, such as a pinned hand, is part of the character.
    const Walker& player = roster_.player();
    const auto heightOf = [](const Load& load) { return load.placement.position.y; };
    const auto top = std::ranges::max_element(player.loads, {}, heightOf);
    return top != player.loads.end() && heightOf(*top) >= player.mover.body().bounds().max.y
               ? top->id
               : QString();
}

QString Hands::pickUpOrDrop() {
    if (const QString id = carried(); !id.isEmpty()) {
        return drop(id);
    }
    QString reason;
    for (const QString& id : withinReach()) {
        const QString hindrance = whyNotLift(id);
        if (hindrance.isEmpty()) {
            pickUp(id);
            return {};
        }
        reason = reason.isEmpty() ? hindrance : reason;
    }
    return reason.isEmpty() ? QObject::tr("Nothing is within reach") : reason;
}

QString Hands::grappleOrRelease() {
    if (grappled_.isEmpty()) {
        Walker& player = roster_.player();
        const QStringList near = withinReach();
        const auto found = std::ranges::find_if(near, [&](const QString& id) {
            return isOfLikeBuild(player.mover.body(), roster_.bodyOf(id)) &&
                   std::abs(roster_.document().object(id)->at.y - player.mover.position().y) <=
                       player.mover.body().height() / 2;
        });
        if (found == near.end()) {
            return QObject::tr("No character is within reach");
        }
        grappled_ = *found;
        Walker& other = roster_.find(grappled_) != nullptr ? *roster_.find(grappled_)
                                                           : roster_.enlistWithLoads(grappled_);
        const int side = other.mover.position().x - player.mover.position().x;
        player.flipX = side != 0 ? side < 0 : player.flipX;
        other.flipX = !player.flipX;
    } else {
        grappled_.clear();
    }
    updatePins();
    return {};
}

void Hands::dragAlong() {
    const Walker& player = roster_.player();
    Walker& other = *roster_.find(grappled_);
    other.mover.tickTowards(gripPoint(other), roster_.terrainOf(other, player.id));
    const Vec3 room = roomBetween(player.mover.bounds(), other.mover.bounds());
    if (std::max(room.x, room.z) > reach() + Mover::lookAhead / 4 || room.y > 0) {
        grappleOrRelease();
    }
}

int Hands::reach() const {
    return sortcore::armReach(roster_.player().mover.body());
}

/// The free objects beside the player, the handiest first.
QStringList Hands::withinReach() {
    const Walker& player = roster_.player();
    const Vec3 at = player.mover.position();
    const sortcore::Box own = player.mover.bounds();
    const int group = roster_.scene().spritesOf(player.id).front().group;
    std::multimap<int, QString> byEffort;
    for (const DrawItem& sprite : roster_.spritesNear(own, reach())) {
        const QString& id = sprite.item->id;
        const sortcore::Box box = sprite.shape().bounds(sprite.placement);
        const Vec3 room = roomBetween(own, box);
        if (id.isEmpty() || id == player.id || id == grappled_ || sprite.group != group ||
            !sortcore::isSolid(sprite.part()) || std::max(room.x, room.z) > reach() ||
            box.min.y >= std::max(own.max.y, at.y + 1) || box.max.y < at.y ||
            roster_.isCarried(id)) {
            continue;
        }
        const bool behind = player.flipX ? box.min.x > at.x : box.max.x < at.x;
        byEffort.emplace(std::max(room.x, 0) + 2 * std::max(room.z, 0) + (behind ? reach() : 0),
                         id);
    }
    QStringList ids;
    for (const auto& [effort, id] : byEffort) {
        ids << id;
    }
    ids.removeDuplicates();
    return ids;
}

QString Hands::whyNotLift(const QString& id) {
    const Walker& player = roster_.player();
    if (!sortcore::canLift(player.mover.body(), roster_.bodyOf(id))) {
        return QObject::tr("%1 is too big to lift").arg(id);
    }
    QStringList burdens = roster_.standingOn(id);
    if (const Walker* walker = roster_.find(id); walker != nullptr && !walker->loads.empty()) {
        burdens << walker->loads.front().id;
    }
    return burdens.isEmpty() ? QString() : QObject::tr("%1 is on %2").arg(burdens.front(), id);
}

void Hands::pickUp(const QString& id) {
    const Document& document = roster_.document();
    Walker& player = roster_.player();
    Object object = *document.object(id);
    if (const Walker* walker = roster_.find(id)) {
        object.animation = walker->ownAnimation;
        roster_.dismiss(id);
    }
    const Prop* prop = document.prop(document.object(player.id)->prop);
    if (prop != nullptr && !prop->sockets.empty() && canHold(document, player.id, id)) {
        object.heldBy = Hold{player.id, prop->sockets.front().name};
        object.flipX = false;
        inSockets_ << id;
    } else {
        const Vec3 overhead = sortcore::overheadOffset(player.mover.body(), roster_.bodyOf(id));
        roster_.addLoad(player, {id, {overhead, object.flipX != player.flipX}});
    }
    roster_.apply({edit::ChangeObjects{{object}}});
    updatePins();
}

QString Hands::drop(const QString& id) {
    Walker& player = roster_.player();
    const sortcore::Body& carrier = player.mover.body();
    const Placement carrierAt{player.mover.position(), player.flipX};
    const sortcore::Body load = roster_.bodyOf(id);
    const Placement held = placementOf(roster_.document(), *roster_.document().object(id));
    for (const Vec3 candidate :
         sortcore::dropCandidates(carrier, carrierAt, load, held.position.y)) {
        if (const auto position = sortcore::dropPosition(carrier, carrierAt.position, candidate,
                                                         roster_.terrainAt(load, candidate, id))) {
            inSockets_.removeOne(id);
            roster_.removeLoad(player, id);
            roster_.enlist(id, {*position, held.flipX});
            updatePins();
            return {};
        }
    }
    return QObject::tr("There is no room to put %1 down").arg(id);
}

/// Close enough for the art to overlap, and far enough for both to show.
Vec3 Hands::gripPoint(const Walker& other) const {
    const Walker& player = roster_.player();
    const int solids = player.mover.body().bounds().max.x + other.mover.body().bounds().max.x;
    const int art =
        roster_.scene().boundsOf(player.id).width() + roster_.scene().boundsOf(other.id).width();
    const int apart = std::clamp(art * 3 / 10, solids * 5 / 6, solids + reach() / 2);
    return placedBy(Placement{{apart, 0, 0}}, {player.mover.position(), player.flipX}).position;
}

void Hands::updatePins() {
    const Document& document = roster_.document();
    const QString& player = roster_.player().id;
    // The pins that held a load in its place rest while it is put down.
    const auto putDown = [&](const QString& id) { return id != player && !roster_.isCarried(id); };
    edit::ChangePins change{pins_};
    std::erase_if(change.pins, [&](const Pin& pin) {
        return pin.joins(player, grappled_) ||
               (party_.contains(pin.behind) && party_.contains(pin.front) &&
                (putDown(pin.behind) || putDown(pin.front)));
    });
    if (!grappled_.isEmpty()) {
        const Pin usual{grappled_, player};
        const Pin reverse{player, grappled_};
        change.pins.push_back(makesChain(document, change.pins, usual) &&
                                      !makesChain(document, change.pins, reverse)
                                  ? reverse
                                  : usual);
    }
    roster_.apply({std::move(change)});
}

} // namespace upstage
