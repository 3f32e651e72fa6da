#include "model/prop.hpp"

namespace upstage {

const Animation* Prop::played(const QString& animation) const {
    const auto index = indexByName(animations, animation.isEmpty() ? defaultAnimation : animation);
    return index ? &animations[*index] : nullptr;
}

const ShapeSpec* Prop::shapeOf(std::size_t part, const Animation* animation) const {
    Q_ASSERT(part < parts.size());
    const PropPart& own = parts[part];
    if (animation != nullptr && animation->shapes.contains(own.name)) {
        return &animation->shapes.at(own.name);
    }
    return own.shape ? &*own.shape : nullptr;
}

std::vector<AnimationFrame> Prop::framesOf(const QString& animation) const {
    const Animation* found = played(animation);
    return found != nullptr ? found->frames : std::vector<AnimationFrame>(1);
}

const Art& Prop::artOf(std::size_t part, const AnimationFrame& frame) const {
    Q_ASSERT(part < parts.size());
    if (const auto own = frame.partArt.find(parts[part].name); own != frame.partArt.end()) {
        return own->second;
    }
    return frame.art ? *frame.art : parts[part].art;
}

Vec3 Prop::socketAt(std::size_t socket, const AnimationFrame& frame) const {
    Q_ASSERT(socket < sockets.size());
    const auto own = frame.sockets.find(sockets[socket].name);
    return own != frame.sockets.end() ? own->second : sockets[socket].at;
}

QStringList Prop::orderOf(const AnimationFrame& frame, bool flipped) const {
    for (const StatedOrder* stated : {&frame.order, &order}) {
        const QStringList& names =
            flipped && !stated->flipped.isEmpty() ? stated->flipped : stated->plain;
        if (!names.isEmpty()) {
            return names;
        }
    }
    QStringList names;
    QStringList followers;
    for (const PropPart& part : parts) {
        (part.follows.isEmpty() ? names : followers) << pieceName(part);
    }
    for (const PropSocket& socket : sockets) {
        names << socket.name;
    }
    return names + followers;
}

} // namespace upstage
