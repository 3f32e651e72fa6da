#include "model/tile_matching.hpp"

#include <QHash>

#include <numeric>
#include <set>

namespace upstage {
namespace {

/// Returns a cell's position in steps across and down the screen. Unlike rows and columns, these
/// move and mirror in the same way on every kind of grid.
QPoint positionOf(const TileGrid& grid, Cell cell) {
    if (grid.kind == TileGrid::Kind::Orthogonal || grid.kind == TileGrid::Kind::Oblique) {
        return {cell.column, cell.row};
    }
    if (grid.kind == TileGrid::Kind::Isometric) {
        return {cell.column - cell.row, cell.column + cell.row};
    }
    const auto shift = [&](int index) { return ((index & 1) == 0) == grid.staggerEven ? 1 : 0; };
    return grid.staggerColumns ? QPoint(cell.column, 2 * cell.row + shift(cell.column))
                               : QPoint(2 * cell.column + shift(cell.row), cell.row);
}

/// Searches the layers that have the cells of one grid.
class TileSearch {
public:
    TileSearch(const Level& level, const TileProp& made, const TileGrid& grid, LockedLayers locked)
        : level_(level), made_(made), grid_(grid) {
        QHash<QString, std::size_t> kindOf;
        for (const auto& [cell, tile] : made.tiles) {
            if (!kindOf.contains(tile.prop)) {
                kindOf.insert(tile.prop, kinds_.size());
                kinds_.emplace_back();
            }
            kinds_[kindOf[tile.prop]].pieces.push_back(pieces_.size());
            pieces_.push_back({positionOf(grid, cell), grid.boundsOf(cell), kindOf[tile.prop]});
        }
        for (int index = 0; index < std::ssize(level.layers); ++index) {
            const LayerSettings& layer = level.layers[index].settings;
            if (!layer.visible || !layer.grid || !sameCells(*layer.grid, grid) ||
                (layer.locked && locked == LockedLayers::Skip)) {
                continue;
            }
            for (const auto& [cell, tile] : level.layers[index].tiles) {
                if (const auto kind = kindOf.constFind(tile.prop); kind != kindOf.cend()) {
                    kinds_[*kind].tiles.push_back(tiles_.size());
                    byPosition_.insert(positionOf(grid, cell), tiles_.size());
                    tiles_.push_back({index, cell, *kind, tile.flipX});
                }
            }
        }
        // The search has a budget, because on a plain floor every tile would be tried as every
        // piece.
        stepsLeft_ = 4'000'000 + 64 * std::ssize(tiles_);
        byRarity_.resize(kinds_.size());
        std::iota(byRarity_.begin(), byRarity_.end(), std::size_t{0});
        std::ranges::stable_sort(byRarity_, {},
                                 [&](std::size_t kind) { return kinds_[kind].tiles.size(); });
    }

    std::vector<Occurrence> run() {
        takeCompletePlaces();
        layersFinal_ = true;
        takeOtherPlaces();
        return std::move(found_);
    }

    /// Returns whether the place that the tiles were taken from is among those found.
    bool foundOriginal() const { return foundOriginal_; }

private:
    struct Piece {
        QPoint position;
        QRect area;
        std::size_t kind = 0;
        /// The piece's layer in the first complete place, and its offset from the first piece's
        /// layer.
        const LayerSettings* layer = nullptr;
        Vec3 shift;
    };
    struct LevelTile {
        int layer = 0;
        Cell cell;
        std::size_t kind = 0;
        bool flipX = false;
        bool used = false;
    };
    /// The pieces and the level's tiles that show one prop.
    struct Kind {
        std::vector<std::size_t> pieces;
        std::vector<std::size_t> tiles;
        /// Whether the level rarely uses this prop for anything else.
        bool distinctive = false;
    };
    /// The guess that a tile is a certain piece.
    struct Guess {
        std::size_t tile = 0;
        std::size_t piece = 0;
    };
    struct Match {
        std::vector<Guess> tiles;
        bool flipX = false;
    };

    bool flips(Guess guess) const {
        return tiles_[guess.tile].flipX != made_.tiles[guess.piece].tile.flipX;
    }

    const LayerSettings& layerOf(std::size_t tile) const {
        return level_.layers[tiles_[tile].layer].settings;
    }

    /// Returns the offset of the first piece's layer, if the guess is right.
    Vec3 offsetFor(Guess guess) const {
        return layerOf(guess.tile).offset - mirrored(pieces_[guess.piece].shift, flips(guess));
    }

    bool looksRight(Guess other, Guess guess) const {
        const LayerSettings* expected = pieces_[other.piece].layer;
        return !layersFinal_ || (onScreen(offsetFor(other)) == onScreen(offsetFor(guess)) &&
                                 (expected == nullptr || sameLook(*expected, layerOf(other.tile))));
    }

    QPoint positionFor(Guess guess, std::size_t piece) const {
        const QPoint distance = pieces_[piece].position - pieces_[guess.piece].position;
        return positionOf(grid_, tiles_[guess.tile].cell) +
               QPoint(flips(guess) ? -distance.x() : distance.x(), distance.y());
    }

    /// Returns whether `area`, given among the pieces, would reach out of the level's bounds.
    bool isCutOff(Guess guess, const QRect& area) const {
        const LevelTile& tile = tiles_[guess.tile];
        const QRect& own = pieces_[guess.piece].area;
        const QPoint distance(flips(guess) ? own.right() - area.right() : area.x() - own.x(),
                              area.y() - own.y());
        const QPoint corner =
            grid_.boundsOf(tile.cell).topLeft() + distance + onScreen(layerOf(guess.tile).offset);
        const std::optional<QRect>& bounds = level_.settings.bounds;
        return bounds && !bounds->contains(QRect(corner, area.size()));
    }

    /// Returns an unused tile for the piece. It prefers the layer that is nearest to that of the
    /// guess.
    std::optional<std::size_t> freeTileFor(Guess guess, std::size_t piece) const {
        const bool flipX = made_.tiles[piece].tile.flipX != flips(guess);
        const auto rank = [&](std::size_t tile) {
            return std::pair(std::abs(tiles_[tile].layer - tiles_[guess.tile].layer), tile);
        };
        std::optional<std::size_t> best;
        for (auto [at, end] = byPosition_.equal_range(positionFor(guess, piece)); at != end; ++at) {
            const LevelTile& tile = tiles_[*at];
            if (!tile.used && tile.kind == pieces_[piece].kind && tile.flipX == flipX &&
                looksRight({*at, piece}, guess) && (!best || rank(*at) < rank(*best))) {
                best = *at;
            }
        }
        return best;
    }

    /// Returns the tiles of the occurrence that the guess leads to, or an empty match.
    Match follow(Guess guess, bool whole) {
        Match match{{}, flips(guess)};
        const std::size_t allowedMissing = made_.partial && !whole ? (pieces_.size() - 1) / 2 : 0;
        std::size_t missing = 0;
        std::size_t kinds = 0;
        bool distinctive = false;
        for (auto kind = byRarity_.begin(); kind != byRarity_.end() && missing <= allowedMissing;
             ++kind) {
            const std::size_t before = match.tiles.size();
            for (const std::size_t piece : kinds_[*kind].pieces) {
                --stepsLeft_;
                if (const auto tile = freeTileFor(guess, piece)) {
                    tiles_[*tile].used = true;
                    match.tiles.push_back({*tile, piece});
                } else if ((whole || !isCutOff(guess, pieces_[piece].area)) &&
                           ++missing > allowedMissing) {
                    break;
                }
            }
            kinds += match.tiles.size() > before ? 1 : 0;
            distinctive |= match.tiles.size() > before && kinds_[*kind].distinctive;
        }
        for (const Guess& found : match.tiles) {
            tiles_[found.tile].used = false;
        }
        const std::size_t count = match.tiles.size();
        // Kinds count too, so that a plain wall is not taken for most of a house.
        const bool most = 2 * count > pieces_.size() && 2 * kinds > kinds_.size();
        const bool cutOff = count + missing < pieces_.size();
        return missing <= allowedMissing && count > missing && (most || (cutOff && distinctive))
                   ? match
                   : Match();
    }

    void learnLayers(const Match& whole) {
        const Vec3 first = layerOf(whole.tiles.front().tile).offset;
        for (const auto& [tile, index] : whole.tiles) {
            Piece& piece = pieces_[index];
            piece.layer = &layerOf(tile);
            piece.shift = mirrored(piece.layer->offset - first, whole.flipX);
            piece.area.translate(onScreen(piece.shift));
        }
    }

    void take(Match match) {
        if (match.tiles.empty()) {
            return;
        }
        std::ranges::sort(match.tiles, {}, &Guess::piece);
        if (!std::exchange(layersFinal_, true)) {
            learnLayers(match);
        }
        Occurrence& occurrence =
            found_.emplace_back(Occurrence{{}, match.flipX, offsetFor(match.tiles.front())});
        for (const auto& [tile, piece] : match.tiles) {
            Q_ASSERT(!tiles_[tile].used);
            tiles_[tile].used = true;
            occurrence.tiles.push_back({piece, tiles_[tile].layer, tiles_[tile].cell});
        }
    }

    void takeCompletePlaces() {
        const Kind& rarest = kinds_[byRarity_.front()];
        const std::size_t piece = rarest.pieces.front();
        // Where a pattern repeats, the place that the designer chose goes first.
        for (const bool chosen : {true, false}) {
            for (const std::size_t tile : rarest.tiles) {
                if (!tiles_[tile].used && stepsLeft_ > 0 &&
                    chosen == (tiles_[tile].cell == made_.tiles[piece].cell)) {
                    take(follow({tile, piece}, true));
                }
            }
            foundOriginal_ |= chosen && !found_.empty();
        }
    }

    bool isDistinctive(const Kind& kind) const {
        std::size_t taken = 0;
        std::size_t elsewhere = 0;
        for (const std::size_t tile : kind.tiles) {
            if (tiles_[tile].used) {
                ++taken;
            } else if (!isCutOff({tile, kind.pieces.front()}, extent_) &&
                       !isCutOff({tile, kind.pieces.back()}, extent_)) {
                ++elsewhere;
            }
        }
        return 2 * elsewhere <= taken;
    }

    /// Takes the places that are cut off or partial, the most complete one first.
    void takeOtherPlaces() {
        for (const Piece& piece : pieces_) {
            extent_ |= piece.area;
        }
        for (Kind& kind : kinds_) {
            kind.distinctive = isDistinctive(kind);
        }
        std::set<std::tuple<int, int, bool>> tried;
        std::multimap<std::size_t, Guess, std::greater<>> queue;
        for (std::size_t rank = 0; rank < kinds_.size(); ++rank) {
            const Kind& kind = kinds_[byRarity_[rank]];
            // A place with most of the kinds has one of the rarer half.
            if (2 * rank >= kinds_.size() && !kind.distinctive) {
                continue;
            }
            for (const std::size_t tile : kind.tiles) {
                for (std::size_t i = 0;
                     i < kind.pieces.size() && !tiles_[tile].used && --stepsLeft_ > 0; ++i) {
                    const Guess guess{tile, kind.pieces[i]};
                    const QPoint place = positionFor(guess, 0);
                    if ((made_.partial || isCutOff(guess, extent_)) && looksRight(guess, guess) &&
                        tried.emplace(place.x(), place.y(), flips(guess)).second) {
                        queue.emplace(follow(guess, false).tiles.size(), guess);
                    }
                }
            }
        }
        while (!queue.empty() && queue.begin()->first > 0 && stepsLeft_ > 0) {
            const auto next = queue.extract(queue.begin());
            Match match = follow(next.mapped(), false);
            if (match.tiles.size() == next.key()) {
                take(std::move(match));
            } else {
                queue.emplace(match.tiles.size(), next.mapped());
            }
        }
    }

    const Level& level_;
    const TileProp& made_;
    const TileGrid& grid_;
    std::vector<Piece> pieces_;
    QRect extent_;
    std::vector<Kind> kinds_;
    std::vector<std::size_t> byRarity_;
    std::vector<LevelTile> tiles_;
    QMultiHash<QPoint, std::size_t> byPosition_;
    std::vector<Occurrence> found_;
    /// Whether the pieces' layers are final. They stay unknown if no complete place is found.
    bool layersFinal_ = false;
    bool foundOriginal_ = false;
    std::ptrdiff_t stepsLeft_ = 0;
};

} // namespace

bool sameCells(const TileGrid& a, const TileGrid& b) {
    return std::tie(a.kind, a.size, a.staggerColumns, a.staggerEven, a.side) ==
           std::tie(b.kind, b.size, b.staggerColumns, b.staggerEven, b.side);
}

bool sameLook(const LayerSettings& a, const LayerSettings& b) {
    return a.tint == b.tint && a.opacity == b.opacity;
}

std::vector<Occurrence> findOccurrences(const Level& level, const TileProp& made,
                                        LockedLayers locked) {
    std::vector<Occurrence> found;
    std::vector<const TileGrid*> searched;
    for (const Layer& layer : level.layers) {
        const std::optional<TileGrid>& grid = layer.settings.grid;
        if (grid && !made.tiles.empty() &&
            std::ranges::none_of(searched,
                                 [&](const TileGrid* other) { return sameCells(*other, *grid); })) {
            searched.push_back(&*grid);
            TileSearch search(level, made, *grid, locked);
            std::vector<Occurrence> here = search.run();
            // On another grid the same tiles make another picture.
            if (search.foundOriginal()) {
                return here;
            }
            std::ranges::move(here, std::back_inserter(found));
        }
    }
    return found;
}

} // namespace upstage
