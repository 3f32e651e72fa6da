#include "model/holding.hpp"

#include "model/object_edits.hpp"

#include <QSet>

namespace upstage {
namespace {

/// Counts the holders above an object, broken holds included. It stops at one more than the limit.
std::size_t holdersAbove(const Document& document, const Object* object) {
    std::size_t count = 0;
    for (; object != nullptr && object->heldBy && count <= sortcore::maxHoldingDepth; ++count) {
        object = document.object(object->heldBy->holder);
    }
    return count;
}

bool isHeldByAny(const Document& document, const Object& object, const QSet<QString>& ids) {
    for (const Object* above = holderOf(document, object); above != nullptr;
         above = holderOf(document, *above)) {
        if (ids.contains(above->id)) {
            return true;
        }
    }
    return false;
}

} // namespace

bool sortTogether(const Level& level, int first, int second) {
    Q_ASSERT(std::min(first, second) >= 0 && std::max(first, second) < std::ssize(level.layers));
    const SortMode mode = level.layers[first].settings.sort;
    for (int layer = std::min(first, second); layer <= std::max(first, second); ++layer) {
        if (level.layers[layer].settings.sort != mode) {
            return false;
        }
    }
    return first == second || mode != SortMode::Fixed;
}

QString holdError(const Document& document, const Object& object) {
    if (!object.heldBy) {
        return {};
    }
    const Object* holder = document.object(object.heldBy->holder);
    if (holder == nullptr) {
        return Document::tr("the level has no such object");
    }
    const Prop* prop = document.prop(holder->prop);
    if (prop == nullptr || !indexByName(prop->sockets, object.heldBy->socket)) {
        return Document::tr("its prop has no socket “%1”").arg(object.heldBy->socket);
    }
    if (!sortTogether(document.level(), document.locate(object.id)->layer,
                      document.locate(holder->id)->layer)) {
        return Document::tr("their layers do not sort together");
    }
    if (holdersAbove(document, &object) > sortcore::maxHoldingDepth) {
        return Document::tr("the holders form a circle, or a chain of more than %1")
            .arg(sortcore::maxHoldingDepth);
    }
    return {};
}

const Object* holderOf(const Document& document, const Object& object) {
    return object.heldBy && holdError(document, object).isEmpty()
               ? document.object(object.heldBy->holder)
               : nullptr;
}

Placement placementOf(const Document& document, const Object& object) {
    const Object* holder = holderOf(document, object);
    if (holder == nullptr) {
        return {object.at, object.flipX};
    }
    const Prop& prop = *document.prop(holder->prop);
    const Vec3 socket = prop.socketAt(*indexByName(prop.sockets, object.heldBy->socket),
                                      prop.framesOf(holder->animation).front());
    const auto [position, flipX] =
        placedBy(Placement{socket, object.flipX}, placementOf(document, *holder));
    return {withinWorld(position), flipX};
}

Placement placementOf(const LayerSettings& layer, Cell cell, const Tile& tile) {
    Q_ASSERT(layer.grid);
    return {withinWorld(layer.grid->anchorOf(cell, tile.flipX) + layer.offset), tile.flipX};
}

Role roleOf(const Document& document, const Object& object) {
    const Prop* prop = document.prop(object.prop);
    return prop != nullptr ? prop->role : Role::Scenery;
}

std::optional<std::size_t> carryingSocket(const Document& document, const QString& holder) {
    const Prop* prop = document.prop(document.object(holder)->prop);
    QStringList reserved{grappleSocket};
    for (const QString& id : withHeld(document, {holder})) {
        const Object& held = *document.object(id);
        if (id != holder && held.heldBy->holder == holder &&
            roleOf(document, held) == Role::Shadow) {
            reserved << held.heldBy->socket;
        }
    }
    for (std::size_t socket = 0; prop != nullptr && socket < prop->sockets.size(); ++socket) {
        if (prop->sockets[socket].takes.isEmpty() &&
            !reserved.contains(prop->sockets[socket].name)) {
            return socket;
        }
    }
    return std::nullopt;
}

QStringList withHeld(const Document& document, const QStringList& ids) {
    const QSet<QString> given(ids.begin(), ids.end());
    QStringList all;
    for (const Layer& layer : document.level().layers) {
        for (const Object& object : layer.objects) {
            if (given.contains(object.id) || isHeldByAny(document, object, given)) {
                all << object.id;
            }
        }
    }
    return all;
}

QStringList withoutHeld(const Document& document, const QStringList& ids) {
    const QSet<QString> given(ids.begin(), ids.end());
    QStringList free = ids;
    free.removeIf(
        [&](const QString& id) { return isHeldByAny(document, *document.object(id), given); });
    return free;
}

Object released(const Document& document, const Object& object) {
    const Placement placement = placementOf(document, object);
    Object free = object;
    free.heldBy.reset();
    free.at = placement.position;
    free.flipX = placement.flipX;
    return free;
}

bool canHold(const Document& document, const QString& holder, const QString& held) {
    // A broken hold counts too. The move to the holder's layer may repair it and close a cycle.
    const Object* link = document.object(holder);
    for (std::size_t step = 0; link != nullptr && step <= sortcore::maxHoldingDepth; ++step) {
        if (link->id == held) {
            return false;
        }
        link = link->heldBy ? document.object(link->heldBy->holder) : nullptr;
    }
    const std::size_t own = holdersAbove(document, document.object(held));
    const std::size_t above = holdersAbove(document, document.object(holder)) + 1;
    return std::ranges::all_of(withHeld(document, {held}), [&](const QString& id) {
        return above + holdersAbove(document, document.object(id)) <=
               sortcore::maxHoldingDepth + own;
    });
}

Edits holdObject(const Document& document, const QString& held, const Hold& hold) {
    Q_ASSERT(document.locate(held) && document.locate(hold.holder));
    Object object = released(document, *document.object(held));
    object.heldBy = hold;
    // The object keeps its facing on screen.
    object.flipX = object.flipX != placementOf(document, *document.object(hold.holder)).flipX;
    const int layer = document.locate(hold.holder)->layer;
    Edits edits;
    if (!sortTogether(document.level(), layer, document.locate(held)->layer)) {
        edits = moveToLayer(document, {held}, layer);
    }
    return edits + Edits{edit::ChangeObjects{{object}}};
}

Edits releaseObjects(const Document& document, const QStringList& ids) {
    return changeObjects(document, ids,
                         [&](Object& object) { object = released(document, object); });
}

} // namespace upstage
