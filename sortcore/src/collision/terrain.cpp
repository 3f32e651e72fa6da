#include <sortcore/collision/terrain.hpp>

#include <sortcore/collision/walk_limits.hpp>

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace sortcore {

void Terrain::reset(const Body& body, int ground, const Rect& area) {
    body_ = &body;
    ground_ = ground;
    area_ = area;
    obstacles_.clear();
}

void Terrain::addScenery(const Shape& shape, const Placement& placement) {
    obstacles_.push_back({shape, placement});
}

void Terrain::addCharacter(const Shape& shape, Vec3 position, std::uint64_t id) {
    assert(id != 0);
    obstacles_.push_back({shape, {position, false}, id});
    obstacles_.push_back({shape, {position, true}, id});
}

void Terrain::allowEscapeFrom(Vec3 position, int step) {
    const auto isEnteredCharacter = [&](const Obstacle& obstacle) {
        return obstacle.character != 0 && isInside(obstacle, position);
    };
    for (auto entered = std::ranges::find_if(obstacles_, isEnteredCharacter);
         entered != obstacles_.end();
         entered = std::ranges::find_if(obstacles_, isEnteredCharacter)) {
        std::erase_if(obstacles_, [id = entered->character](const Obstacle& obstacle) {
            return obstacle.character == id;
        });
    }
    if (!freeSpanAt(position, step)) {
        for (Obstacle& obstacle : obstacles_) {
            if (isInside(obstacle, position)) {
                obstacle.top = position.y;
            }
        }
    }
}

std::span<const FreeSpan> Terrain::freeSpansAt(int x, int z) {
    assert(body_ != nullptr);
    if (!area_.contains(project({x, 0, z})) || std::max(std::abs(x), std::abs(z)) > maxCoordinate) {
        return {};
    }
    blocked_.clear();
    for (const Obstacle& obstacle : obstacles_) {
        const std::size_t first = blocked_.size();
        body_->findBlockedSpans(x, z, obstacle.shape, obstacle.placement, blocked_);
        for (BlockedSpan& span : std::span(blocked_).subspan(first)) {
            span.high = std::min(span.high, obstacle.top);
        }
    }
    free_.clear();
    findFreeSpans(blocked_, ground_, free_);
    return free_;
}

std::optional<FreeSpan> Terrain::freeSpanAt(Vec3 position, int step, int ceiling) {
    assert(step >= 0 && position.y <= ceiling);
    for (const FreeSpan span : freeSpansAt(position.x, position.z)) {
        if (canEnter({position.y, ceiling}, span, position.y + step)) {
            return span;
        }
    }
    return std::nullopt;
}

bool Terrain::isInside(const Obstacle& obstacle, Vec3 position) {
    assert(body_ != nullptr);
    blocked_.clear();
    body_->findBlockedSpans(position.x, position.z, obstacle.shape, obstacle.placement, blocked_);
    return std::ranges::any_of(blocked_,
                               [&](BlockedSpan span) { return span.contains(position.y); });
}

} // namespace sortcore
