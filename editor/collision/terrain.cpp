#include "collision/terrain.hpp"

namespace upstage {

Terrain::Terrain(const Body& body, std::vector<Obstacle> obstacles, int ground, const QRect& area)
    : body_(body), ground_(ground), area_(area) {
    solids_.reserve(obstacles.size());
    for (Obstacle& obstacle : obstacles) {
        solids_.push_back({std::move(obstacle)});
    }
}

std::vector<Gap> Terrain::gapsAt(int x, int z) const {
    const Vec3 foot{x, 0, z};
    if (!area_.contains(onScreen(foot)) || withinWorld(foot) != foot) {
        return {};
    }
    std::vector<Clash> clashes;
    for (const Solid& solid : solids_) {
        const std::size_t known = clashes.size();
        body_.findClashes(x, z, solid.obstacle.shape, solid.obstacle.placement, clashes);
        for (Clash& clash : std::span(clashes).subspan(known)) {
            clash.high = std::min(clash.high, solid.top);
        }
    }
    std::vector<Gap> gaps;
    findGaps(clashes, ground_, gaps);
    return gaps;
}

std::optional<Gap> Terrain::gapAt(Vec3 position, int step) const {
    for (const Gap gap : gapsAt(position.x, position.z)) {
        if (gap.ceiling >= position.y) {
            return gap.floor <= position.y + step ? std::optional(gap) : std::nullopt;
        }
    }
    return std::nullopt;
}

void Terrain::makeRoomFor(Vec3 position, int step) {
    QStringList entered;
    for (const Solid& solid : solids_) {
        if (!solid.obstacle.walker.isEmpty() && contains(solid.obstacle, position)) {
            entered << solid.obstacle.walker;
        }
    }
    std::erase_if(solids_,
                  [&](const Solid& solid) { return entered.contains(solid.obstacle.walker); });
    if (!gapAt(position, step)) {
        for (Solid& solid : solids_) {
            solid.top = contains(solid.obstacle, position) ? position.y : solid.top;
        }
    }
}

bool Terrain::contains(const Obstacle& obstacle, Vec3 position) const {
    std::vector<Clash> clashes;
    body_.findClashes(position.x, position.z, obstacle.shape, obstacle.placement, clashes);
    return std::ranges::any_of(
        clashes, [&](Clash clash) { return clash.low < position.y && position.y < clash.high; });
}

} // namespace upstage
