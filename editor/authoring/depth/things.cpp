#include "authoring/depth/things.hpp"

#include "authoring/depth/ground_finding.hpp"

#include <algorithm>

namespace upstage::depth {
namespace {

/// A larger group is a wall or a forest, and no house.
constexpr int mostCellsAcross = 20;

using Runs = std::vector<std::vector<int>>;

/// Whether the group has one foot. A ring of fence has none, and neither has a fence that turns a
/// corner or runs away from the viewer.
bool hasOneFoot(const PaintedMap& map, const TileGroup& group, const Runs& runs) {
    QRect area;
    for (const int tile : group.tiles) {
        area |= map[tile].cellArea;
    }
    const QSize cell = map[group.tiles.front()].cellArea.size();
    const int columns = area.width() / cell.width();
    const int rows = area.height() / cell.height();
    const auto filled = std::ssize(group.tiles);
    if (group.isOnePicture) {
        // In a ring, every column but the outer two has a gap.
        return columns < 3 || std::ssize(runs) < 2 * columns - 2;
    }
    return std::ssize(runs) == columns && 10 * filled >= 7 * columns * rows &&
           std::max(columns, rows) <= mostCellsAcross && (columns > 1 || rows <= 4) &&
           (rows <= 4 * columns);
}

/// Where a wall runs across the screen, its columns are short and show its height.
int wallHeightOf(const PaintedMap& map, const Runs& runs) {
    std::vector<int> heights;
    for (const std::vector<int>& run : runs) {
        heights.push_back(
            (map.solidBoundsOf(run.front()) | map.solidBoundsOf(run.back())).height());
    }
    const auto usual = heights.begin() + std::ssize(heights) / 3;
    std::ranges::nth_element(heights, usual);
    const int cell = map[runs.front().front()].cellArea.height();
    return std::clamp(3 * *usual / 4, 1, runs.size() <= 2 ? cell : 2 * cell);
}

} // namespace

std::vector<Thing> findThings(const PaintedMap& map, const LayerRoles& roles,
                              const std::vector<bool>& considered, const FlatTest& isFlat) {
    std::vector<Thing> things;
    std::vector<int> joinable;
    for (int sprite = 0; sprite < map.size(); ++sprite) {
        if (!considered[sprite]) {
            continue;
        }
        if (map.isCellSized(sprite)) {
            if (!isPlainGround(map, roles, sprite)) {
                joinable.push_back(sprite);
            }
        } else if (!isGroundSprite(map, roles, sprite, [&] { return isFlat({sprite}); })) {
            things.push_back({{sprite}});
        }
    }
    for (TileGroup& group : joinTiles(map, roles, joinable)) {
        if (isGroundGroup(map, roles, group)) {
            continue;
        }
        Runs runs = columnRunsOf(map, group.tiles);
        if (hasOneFoot(map, group, runs)) {
            if (!isFlat(group.tiles)) {
                things.push_back({std::move(group.tiles)});
            }
            continue;
        }
        const int height = wallHeightOf(map, runs);
        for (std::vector<int>& run : runs) {
            std::ranges::sort(run);
            things.push_back({std::move(run), height});
        }
    }
    return things;
}

} // namespace upstage::depth
