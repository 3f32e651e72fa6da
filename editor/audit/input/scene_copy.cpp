#include "audit/input/scene_copy.hpp"

namespace upstage::audit {

Placement SceneCopy::placementOf(int object, const Placement& actorAt) const {
    Q_ASSERT(object >= 0 && object < std::ssize(objects));
    const ObjectCopy& self = objects[object];
    if (self.holder >= 0) {
        const Vec3 socket =
            objects[self.holder].appearance->look.frames().front().sockets[self.socket];
        return placedBy(Placement{socket, self.placement.flipX}, placementOf(self.holder, actorAt));
    }
    return self.role == ObjectCopy::Role::ActorGroup ? placedBy(self.placement, actorAt)
                                                     : self.placement;
}

QRect SceneCopy::boundsOf(int object) const {
    return placedBy(objects[object].appearance->bounds, placementOf(object));
}

std::pair<int, std::size_t> SceneCopy::leaderOf(int object, std::size_t part) const {
    Q_ASSERT(object >= 0 && object < std::ssize(objects));
    Q_ASSERT(part < objects[object].appearance->look.parts().size());
    const ObjectCopy& self = objects[object];
    if (self.holder >= 0) {
        return leaderOf(self.holder,
                        objects[self.holder].appearance->look.sockets()[self.socket].part);
    }
    const std::optional<std::size_t> follows = self.appearance->look.parts()[part].follows;
    return follows ? leaderOf(object, *follows) : std::pair(object, part);
}

} // namespace upstage::audit
