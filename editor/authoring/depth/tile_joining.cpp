#include "authoring/depth/tile_joining.hpp"

#include "model/tile_matching.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace upstage::depth {
namespace {

/// Sheets have at most this many pixels between their tiles.
constexpr int widestSpacing = 8;

enum Side : std::uint8_t { Right, Below, Left, Above };
constexpr std::array<QPoint, 4> stepTo{QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)};

Side opposite(Side side) {
    return static_cast<Side>((side + 2) % 4);
}

/// How two tiles meet.
struct Seam {
    bool asInSheet = false;
    /// Their art touches, if only at a corner of a pixel or in a shadow.
    bool touches = false;
    /// The solid pixels along the seam that both tiles have, and that either has.
    int shared = 0;
    int either = 0;
    /// The mean over the shared pixels.
    int colourJump = 0;

    bool outlinesMatch() const { return shared > 0 && 10 * shared >= 6 * either; }
    bool coloursMatch() const { return colourJump <= 36; }
};

bool areSheetNeighbours(const PaintedMap& map, int first, int second, Side side) {
    const Art& a = map.artOf(first).prop->parts.front().art;
    const Art& b = map.artOf(second).prop->parts.front().art;
    const bool flipX = map[first].placement.flipX;
    if (!a.region || !b.region || a.image != b.image || a.adjust != b.adjust ||
        a.adjust.scale != QSizeF(1, 1) || a.adjust.rotation != 0 ||
        flipX != map[second].placement.flipX) {
        return false;
    }
    const QPoint way = b.region->topLeft() - a.region->topLeft();
    const int spacing = side == Right ? (flipX ? -way.x() : way.x()) - a.region->width()
                                      : way.y() - a.region->height();
    return (side == Right ? way.y() : way.x()) == 0 && spacing >= 0 &&
           spacing <= std::min(widestSpacing, a.region->width() / 2);
}

Seam measureSeam(const PaintedMap& map, int first, int second, Side side) {
    const QRect cell = map[first].cellArea;
    const QPoint along = side == Right ? QPoint(0, 1) : QPoint(1, 0);
    const QPoint start = side == Right ? cell.topRight() : cell.bottomLeft();
    Seam seam{areSheetNeighbours(map, first, second, side)};
    for (int step = 0; step < (side == Right ? cell.height() : cell.width()); ++step) {
        const QPoint across = start + step * along + stepTo[side];
        const QRgb a = map.pixelOf(first, across - stepTo[side]);
        const QRgb b = map.pixelOf(second, across);
        seam.touches |= a != 0 && (b | map.pixelOf(second, across - along) |
                                   map.pixelOf(second, across + along)) != 0;
        seam.either += isSolid(a) || isSolid(b) ? 1 : 0;
        if (isSolid(a) && isSolid(b)) {
            ++seam.shared;
            seam.colourJump += colourDistance(a, b);
        }
    }
    seam.colourJump /= std::max(seam.shared, 1);
    return seam;
}

class TileJoiner {
public:
    TileJoiner(const PaintedMap& map, const LayerRoles& roles, const std::vector<int>& tiles)
        : map_(map), roles_(roles), tiles_(tiles), vertexOf_(map.size(), -1), taken_(tiles.size()) {
        for (int vertex = 0; vertex < std::ssize(tiles); ++vertex) {
            vertexOf_[tiles[vertex]] = vertex;
        }
    }

    std::vector<TileGroup> groups() {
        findLinks();
        countContinuations();
        // Each side of a tile has one partner, so the surest links choose first.
        std::ranges::stable_sort(links_, {}, [&](const Link& link) {
            return std::tuple(!link.seam.asInSheet, layerDistance(link), link.seam.colourJump);
        });
        boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> joins(tiles_.size());
        std::vector<int> joinedBySeam;
        for (const Link& link : links_) {
            bool& first = taken_[vertexOf_[link.first]][link.side];
            bool& second = taken_[vertexOf_[link.second]][opposite(link.side)];
            if (!first && !second && isBelievable(link)) {
                first = second = true;
                add_edge(vertexOf_[link.first], vertexOf_[link.second], joins);
                if (!link.seam.asInSheet) {
                    joinedBySeam.push_back(vertexOf_[link.first]);
                }
            }
        }
        std::vector<int> groupOf(tiles_.size());
        std::vector<TileGroup> groups(boost::connected_components(joins, groupOf.data()));
        for (std::size_t vertex = 0; vertex < tiles_.size(); ++vertex) {
            groups[groupOf[vertex]].tiles.push_back(tiles_[vertex]);
        }
        for (const int vertex : joinedBySeam) {
            groups[groupOf[vertex]].isOnePicture = false;
        }
        return groups;
    }

private:
    /// `second` may continue `first` on its right or below it.
    struct Link {
        int first = 0;
        int second = 0;
        Side side = Right;
        Seam seam;
    };
    /// For one kind of tile: how often it is used, and how often each side is continued.
    struct Usage {
        int uses = 0;
        std::array<int, 4> continued{};
    };

    int layerDistance(const Link& link) const {
        return std::abs(map_[link.first].layer - map_[link.second].layer);
    }

    QRect cellBeside(int tile, Side side) const {
        const QRect cell = map_[tile].cellArea;
        return cell.translated(stepTo[side].x() * cell.width(), stepTo[side].y() * cell.height());
    }

    void findLinks() {
        std::map<std::tuple<int, int, Side>, Seam> seams;
        for (const int first : tiles_) {
            for (const Side side : {Right, Below}) {
                const QRect beside = cellBeside(first, side);
                for (const int second : map_.tilesAt(beside.topLeft())) {
                    if (vertexOf_[second] < 0 || map_[second].cellArea != beside ||
                        !sameLook(map_.layerOf(first), map_.layerOf(second))) {
                        continue;
                    }
                    const auto [known, isNew] =
                        seams.try_emplace({map_[first].art, map_[second].art, side});
                    Seam& seam = known->second;
                    seam = isNew ? measureSeam(map_, first, second, side) : seam;
                    if (const Link link{first, second, side, seam}; mayContinue(link)) {
                        links_.push_back(link);
                    }
                }
            }
        }
    }

    bool mayContinue(const Link& link) const {
        const Seam& seam = link.seam;
        if (seam.asInSheet) {
            return seam.touches;
        }
        const auto isGround = [&](int tile) {
            return roles_.layers[map_[tile].layer].role == LayerRole::Ground;
        };
        if (isGround(link.first) != isGround(link.second)) {
            return false;
        }
        // A roof ends and a wall begins on a seam, and there the colour may change.
        const bool mayChangeColour =
            link.side == Below && 3 * seam.shared >= map_[link.first].cellArea.width() &&
            (layerDistance(link) == 0 ||
             roles_.layers[map_[link.first].layer].role == LayerRole::Overhead);
        return seam.outlinesMatch() && (seam.coloursMatch() || mayChangeColour);
    }

    void countContinuations() {
        std::vector<std::array<bool, 4>> continued(tiles_.size());
        for (const Link& link : links_) {
            continued[vertexOf_[link.first]][link.side] = true;
            continued[vertexOf_[link.second]][opposite(link.side)] = true;
        }
        const std::optional<QRect>& bounds = map_.level().settings.bounds;
        for (const int tile : tiles_) {
            Usage& usage = usages_[map_[tile].art];
            ++usage.uses;
            for (const Side side : {Right, Below, Left, Above}) {
                const bool cutOff = bounds && !bounds->intersects(cellBeside(tile, side));
                usage.continued[side] += cutOff || continued[vertexOf_[tile]][side] ? 1 : 0;
            }
        }
    }

    /// A side that is mostly left bare is the outside of a thing, and a neighbour there is chance.
    bool isOpen(int tile, Side side) const {
        const Usage usage = usages_.value(map_[tile].art);
        return 2 * usage.continued[side] > usage.uses ||
               (2 * usage.continued[side] == usage.uses && map_.fillsCell(tile));
    }

    bool isBelievable(const Link& link) const {
        const bool first = isOpen(link.first, link.side);
        const bool second = isOpen(link.second, opposite(link.side));
        const bool isSeamless = layerDistance(link) == 0 && link.seam.colourJump <= 12;
        return link.seam.asInSheet || isSeamless ? first || second : first && second;
    }

    const PaintedMap& map_;
    const LayerRoles& roles_;
    const std::vector<int>& tiles_;
    std::vector<int> vertexOf_;
    std::vector<std::array<bool, 4>> taken_;
    std::vector<Link> links_;
    QHash<int, Usage> usages_;
};

} // namespace

std::vector<TileGroup> joinTiles(const PaintedMap& map, const LayerRoles& roles,
                                 const std::vector<int>& tiles) {
    return tiles.empty() ? std::vector<TileGroup>() : TileJoiner(map, roles, tiles).groups();
}

std::vector<std::vector<int>> columnRunsOf(const PaintedMap& map, const std::vector<int>& tiles) {
    std::vector<int> sorted = tiles;
    std::ranges::stable_sort(sorted, {}, [&](int tile) {
        return std::pair(map[tile].cellArea.x(), map[tile].cellArea.y());
    });
    std::vector<std::vector<int>> runs;
    QRect previous;
    for (const int tile : sorted) {
        const QRect cell = map[tile].cellArea;
        if (runs.empty() || cell.x() != previous.x() || cell.y() > previous.bottom() + 1) {
            runs.emplace_back();
        }
        runs.back().push_back(tile);
        previous = cell;
    }
    return runs;
}

} // namespace upstage::depth
