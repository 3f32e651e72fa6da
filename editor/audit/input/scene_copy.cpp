#include "audit/input/scene_copy.hpp"

namespace upstage::audit {

Placement Cast::placementOf(int thing, const Placement& actorAt) const {
    const Thing& self = things[thing];
    if (self.holder >= 0) {
        const Vec3 socket =
            things[self.holder].appearance->look.frames().front().sockets[self.socket];
        return placedBy(Placement{socket, self.placement.flipX}, placementOf(self.holder, actorAt));
    }
    return self.role == Thing::Role::Troupe ? placedBy(self.placement, actorAt) : self.placement;
}

QRect Cast::boundsOf(int thing) const {
    return placedBy(things[thing].appearance->bounds, placementOf(thing));
}

std::pair<int, std::size_t> Cast::leaderOf(int thing, std::size_t part) const {
    const Thing& self = things[thing];
    if (self.holder >= 0) {
        return leaderOf(self.holder,
                        things[self.holder].appearance->look.sockets()[self.socket].part);
    }
    const std::optional<std::size_t> follows = self.appearance->look.parts()[part].follows;
    return follows ? leaderOf(thing, *follows) : std::pair(thing, part);
}

} // namespace upstage::audit
