#include "model/piece_edits.hpp"

#include "model/names.hpp"
#include "model/shape_edits.hpp"

#include <sortcore/look.hpp>

#include <stdexcept>

namespace upstage {
namespace {

[[noreturn]] void refusePieceEdit(const QString& cause) {
    throw std::invalid_argument(cause.toStdString());
}

void forEachFrame(Prop& prop, const std::function<void(AnimationFrame&)>& visit) {
    for (Animation& animation : prop.animations) {
        std::ranges::for_each(animation.frames, visit);
    }
}

void forEachStatedOrder(Prop& prop, const std::function<void(QStringList&)>& visit) {
    const auto visitBoth = [&](StatedOrder& order) {
        for (QStringList* names : {&order.plain, &order.flipped}) {
            if (!names->isEmpty()) {
                visit(*names);
            }
        }
    };
    visitBoth(prop.order);
    forEachFrame(prop, [&](AnimationFrame& frame) { visitBoth(frame.order); });
}

QString freePieceName(const Prop& prop, const QString& wanted) {
    const QStringList taken = prop.orderOf({}, false);
    return unusedName(wanted, [&](const QString& name) { return taken.contains(name); });
}

void renameInOrders(Prop& prop, const QString& before, const QString& after) {
    if (after.isEmpty()) {
        refusePieceEdit(QObject::tr("a part or socket needs a name"));
    }
    if (after != before && prop.orderOf({}, false).contains(after)) {
        refusePieceEdit(QObject::tr("the prop already has a part or socket “%1”").arg(after));
    }
    forEachStatedOrder(prop, [&](QStringList& names) { names[names.indexOf(before)] = after; });
}

template <typename Value>
void renameKey(std::map<QString, Value>& map, const QString& before, const QString& after) {
    if (auto node = map.extract(before)) {
        node.key() = after;
        map.insert(std::move(node));
    }
}

void repointMentions(Prop& prop, const QString& before, const QString& after) {
    if (before.isEmpty()) {
        return;
    }
    for (PropPart& part : prop.parts) {
        part.follows = part.follows == before ? after : part.follows;
    }
    for (PropSocket& socket : prop.sockets) {
        socket.part = socket.part == before ? after : socket.part;
    }
}

void forEachCut(Prop& prop, const std::function<void(QPolygon&)>& visit) {
    for (PropPart& part : prop.parts) {
        std::ranges::for_each(part.keep, visit);
        std::ranges::for_each(part.omit, visit);
    }
}

bool wasCutFrom(const PropPart& piece, const PropPart& source) {
    return !source.keep.isEmpty() && piece.keep.size() > source.keep.size() &&
           std::equal(source.keep.begin(), source.keep.end(), piece.keep.begin());
}

} // namespace

void moveOrigin(Prop& prop, QPoint to) {
    const Vec3 shift = atHeight(-to);
    const auto moveArt = [&](Art& art) { art.origin = withinProp(art.origin + to); };
    for (PropPart& part : prop.parts) {
        moveArt(part.art);
        // A part with no shape is a card at the origin, so its default reference point moves with
        // the origin.
        if (part.shape || part.reference != Vec3{}) {
            part.reference = withinProp(part.reference + shift);
        }
        if (part.shape) {
            part.shape = canonicalShape(movedShape(*part.shape, shift));
        }
    }
    for (Animation& animation : prop.animations) {
        for (auto& [part, shape] : animation.shapes) {
            shape = canonicalShape(movedShape(shape, shift));
        }
    }
    forEachCut(prop, [&](QPolygon& cut) {
        for (QPoint& corner : cut) {
            corner = withinProp(corner - to);
        }
    });
    for (PropSocket& socket : prop.sockets) {
        socket.at = withinProp(socket.at + shift);
    }
    forEachFrame(prop, [&](AnimationFrame& frame) {
        if (frame.art) {
            moveArt(*frame.art);
        }
        for (auto& entry : frame.partArt) {
            moveArt(entry.second);
        }
        for (auto& entry : frame.sockets) {
            entry.second = withinProp(entry.second + shift);
        }
    });
}

void cutPart(Prop& prop, std::size_t source, const QPolygon& outline) {
    Q_ASSERT(source < prop.parts.size());
    if (prop.parts.size() == sortcore::maxParts) {
        refusePieceEdit(QObject::tr("a prop has at most %1 parts").arg(sortcore::maxParts));
    }
    renamePart(prop, source, pieceName(prop.parts[source]));
    PropPart& from = prop.parts[source];
    PropPart piece{.name = freePieceName(prop, QStringLiteral("part")),
                   .art = from.art,
                   .keep = from.keep,
                   .omit = from.omit};
    piece.keep << outline;
    from.omit << outline;
    forEachStatedOrder(
        prop, [&](QStringList& names) { names.insert(names.indexOf(from.name) + 1, piece.name); });
    forEachFrame(prop, [&](AnimationFrame& frame) {
        if (const auto own = frame.partArt.find(from.name); own != frame.partArt.end()) {
            frame.partArt[piece.name] = own->second;
        }
    });
    prop.parts.push_back(std::move(piece));
}

void changeCut(Prop& prop, const QPolygon& before, const QPolygon& after) {
    forEachCut(prop, [&](QPolygon& cut) { cut = cut == before ? after : cut; });
}

void removePart(Prop& prop, std::size_t part) {
    Q_ASSERT(part < prop.parts.size());
    const PropPart first = prop.parts[part];
    const auto isRemoved = [&](const PropPart& other) {
        return other.name == first.name || wasCutFrom(other, first);
    };
    if (std::ranges::all_of(prop.parts, isRemoved)) {
        refusePieceEdit(QObject::tr("a prop needs at least one part"));
    }
    std::vector<PropPart> removed;
    std::ranges::copy_if(prop.parts, std::back_inserter(removed), isRemoved);
    std::erase_if(prop.parts, isRemoved);
    for (const PropPart& gone : removed) {
        repointMentions(prop, gone.name, {});
        forEachStatedOrder(prop, [&](QStringList& names) { names.removeOne(gone.name); });
        forEachFrame(prop, [&](AnimationFrame& frame) { frame.partArt.erase(gone.name); });
        for (Animation& animation : prop.animations) {
            animation.shapes.erase(gone.name);
        }
    }
    for (PropPart& other : prop.parts) {
        if (!first.keep.isEmpty()) {
            other.omit.removeAll(first.keep.back());
        }
    }
}

void renamePart(Prop& prop, std::size_t part, const QString& name) {
    Q_ASSERT(part < prop.parts.size());
    renameInOrders(prop, pieceName(prop.parts[part]), name);
    const QString before = std::exchange(prop.parts[part].name, name);
    repointMentions(prop, before, name);
    forEachFrame(prop, [&](AnimationFrame& frame) { renameKey(frame.partArt, before, name); });
    for (Animation& animation : prop.animations) {
        renameKey(animation.shapes, before, name);
    }
}

void setLeader(Prop& prop, std::size_t part, const QString& leader) {
    Q_ASSERT(part < prop.parts.size());
    const QString name = prop.parts[part].name;
    if (!leader.isEmpty()) {
        const auto index = indexByName(prop.parts, leader);
        if (!index || *index == part || !prop.parts[*index].follows.isEmpty()) {
            refusePieceEdit(QObject::tr("a part can only follow another part that follows none"));
        }
        for (PropPart& other : prop.parts) {
            other.follows = other.follows == name ? leader : other.follows;
        }
    }
    prop.parts[part].follows = leader;
}

void addSocket(Prop& prop, Vec3 at) {
    if (prop.sockets.size() == sortcore::maxParts) {
        refusePieceEdit(QObject::tr("a prop has at most %1 sockets").arg(sortcore::maxParts));
    }
    const QString name = freePieceName(prop, QStringLiteral("grip"));
    const auto follows = [&](const QString& piece) {
        const auto part = indexByName(prop.parts, piece);
        return part && !prop.parts[*part].follows.isEmpty();
    };
    forEachStatedOrder(prop, [&](QStringList& names) {
        names.insert(std::ranges::find_if(names, follows) - names.begin(), name);
    });
    prop.sockets.push_back({name, withinProp(at)});
}

void removeSocket(Prop& prop, std::size_t socket) {
    Q_ASSERT(socket < prop.sockets.size());
    const QString name = prop.sockets[socket].name;
    prop.sockets.erase(prop.sockets.begin() + static_cast<std::ptrdiff_t>(socket));
    forEachStatedOrder(prop, [&](QStringList& names) { names.removeOne(name); });
    forEachFrame(prop, [&](AnimationFrame& frame) { frame.sockets.erase(name); });
    for (PropSocket& other : prop.sockets) {
        if (other.from == name) {
            other.takes.clear();
            other.from.clear();
        }
    }
}

void renameSocket(Prop& prop, std::size_t socket, const QString& name) {
    Q_ASSERT(socket < prop.sockets.size());
    renameInOrders(prop, prop.sockets[socket].name, name);
    const QString before = std::exchange(prop.sockets[socket].name, name);
    forEachFrame(prop, [&](AnimationFrame& frame) { renameKey(frame.sockets, before, name); });
    for (PropSocket& other : prop.sockets) {
        other.from = other.from == before ? name : other.from;
    }
}

QString takingError(const Prop& prop, const PropSocket& socket) {
    if (socket.takes.isEmpty()) {
        return {};
    }
    const auto source = indexByName(prop.sockets, socket.from);
    if (!source || !prop.sockets[*source].takes.isEmpty()) {
        return QObject::tr("a socket can only take a part from another socket that takes none");
    }
    const auto takesTheSame = [&](const PropSocket& other) {
        return other.takes == socket.takes && other.from == socket.from;
    };
    return std::ranges::count_if(prop.sockets, takesTheSame) > 1
               ? QObject::tr("another socket already takes “%1”").arg(socket.takes)
               : QString();
}

void setTakenPart(Prop& prop, std::size_t socket, const QString& from, const QString& part) {
    Q_ASSERT(socket < prop.sockets.size());
    prop.sockets[socket].from = part.isEmpty() ? QString() : from;
    prop.sockets[socket].takes = from.isEmpty() ? QString() : part;
    for (const PropSocket& any : prop.sockets) {
        if (const QString error = takingError(prop, any); !error.isEmpty()) {
            refusePieceEdit(error);
        }
    }
}

void placeSocket(Prop& prop, AnimationFrame* frame, std::size_t socket, Vec3 at) {
    Q_ASSERT(socket < prop.sockets.size());
    PropSocket& placed = prop.sockets[socket];
    if (frame == nullptr) {
        placed.at = withinProp(at);
    } else if (at == placed.at) {
        frame->sockets.erase(placed.name);
    } else {
        frame->sockets[placed.name] = withinProp(at);
    }
}

void movePiece(Prop& prop, AnimationFrame* frame, bool flipped, int from, int to) {
    const AnimationFrame shown = frame != nullptr ? *frame : AnimationFrame{};
    QStringList names = prop.orderOf(shown, flipped);
    names.move(from, to);
    StatedOrder& order = frame != nullptr ? frame->order : prop.order;
    // A frame's plain order would otherwise take the place of the prop's flipped one.
    if (frame != nullptr && !flipped && !prop.order.flipped.isEmpty()) {
        order.flipped = prop.orderOf(shown, true);
    }
    (flipped ? order.flipped : order.plain) = names;
}

} // namespace upstage
