#include <sortcore/collision/carrying.hpp>

#include <algorithm>

namespace sortcore {
namespace {

int longestSideOf(const Body& body) {
    const Vec3 size = body.size();
    return std::max({size.x, size.y, size.z});
}

} // namespace

int armReach(const Body& carrier) {
    return std::max(carrier.height() / 3, 8);
}

bool canLift(const Body& carrier, const Body& load) {
    return 2 * longestSideOf(load) <= 3 * longestSideOf(carrier);
}

Vec3 overheadOffset(const Body& carrier, const Body& load) {
    const Box& below = carrier.bounds();
    const Box& above = load.bounds();
    return {0, below.max.y - std::min(above.min.y, 0),
            (below.min.z + below.max.z - above.min.z - above.max.z) / 2};
}

std::array<Vec3, 4> dropCandidates(const Body& carrier, const Placement& carrierAt,
                                   const Body& load, int heldAt) {
    const Box& own = carrier.bounds();
    const Box& other = load.bounds();
    const Vec3 centre{carrierAt.position.x, heldAt, carrierAt.position.z};
    const Vec3 ahead = mirrored({own.max.x + other.max.x + 1, 0, 0}, carrierAt.flipX);
    return {centre + ahead, centre + Vec3{0, 0, own.min.z - other.max.z - 1},
            centre + Vec3{0, 0, own.max.z - other.min.z + 1}, centre - ahead};
}

std::optional<Vec3> dropPosition(const Body& carrier, Vec3 carrierAt, Vec3 candidate,
                                 Terrain& terrain) {
    const int maxFloor = carrierAt.y + carrier.bounds().max.y * 3 / 4;
    std::optional<Vec3> highest;
    for (const FreeSpan span : terrain.freeSpansAt(candidate.x, candidate.z)) {
        if (span.floor <= maxFloor && span.ceiling >= carrierAt.y) {
            highest = {candidate.x, std::clamp(candidate.y, span.floor, span.ceiling), candidate.z};
        }
    }
    return highest;
}

} // namespace sortcore
