#include "import/merge/map_shift.hpp"

#include "model/level_shift.hpp"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <map>

namespace upstage {
namespace {

/// Fewer tiles and objects than this may have moved together by chance.
constexpr int leastEvidence = 4;
/// A kind of tile with more pairs of places than this says too little to be worth the time.
constexpr qsizetype mostVotesOfKind = 256;
constexpr std::size_t triedShifts = 4;

/// The screen positions of the tiles, objects and markers of each kind.
using Places = QHash<QString, QSet<QPoint>>;

Places placesOf(const Level& level) {
    Places places;
    for (const Layer& layer : level.layers) {
        const LayerSettings& settings = layer.settings;
        for (const auto& [cell, tile] : layer.tiles) {
            places[tile.prop].insert(onScreen(settings.grid->anchorOf(cell, false)));
        }
        for (const Object& object : layer.objects) {
            places[object.prop].insert(onScreen(object.at));
        }
        for (const Marker& marker : settings.markers) {
            places[marker.id].insert(marker.points.front().toPoint());
        }
    }
    return places;
}

/// Returns the shifts that most of the rare kinds suggest.
std::vector<Cell> likelyShifts(const Places& before, const Places& after, const TileGrid& grid) {
    const QPointF middle = QRectF(grid.boundsOf({})).center();
    std::map<Cell, double> votes;
    for (auto kind = after.begin(); kind != after.end(); ++kind) {
        const QSet<QPoint> old = before.value(kind.key());
        if (old.size() * kind->size() > mostVotesOfKind) {
            continue;
        }
        for (const QPoint to : *kind) {
            for (const QPoint from : old) {
                const Cell shift = grid.cellAt(middle + (to - from));
                if (to != from && distanceOf(grid, shift) == to - from) {
                    votes[shift] += 1.0 / static_cast<double>(old.size());
                }
            }
        }
    }
    std::vector<Cell> shifts;
    shifts.reserve(votes.size());
    for (const auto& [shift, count] : votes) {
        shifts.push_back(shift);
    }
    std::ranges::stable_sort(shifts, std::greater(),
                             [&](Cell shift) { return qRound(16 * votes.at(shift)); });
    shifts.resize(std::min(shifts.size(), triedShifts));
    return shifts;
}

} // namespace

Cell findMapShift(const Level& before, const Level& after) {
    const TileGrid& grid = after.settings.grid;
    if (before.settings.grid != grid || before.layers == after.layers) {
        return {};
    }
    const Places old = placesOf(before);
    const Places now = placesOf(after);
    // What a resize has added may be filled with anything.
    const QRect known = before.settings.bounds != after.settings.bounds
                            ? before.settings.bounds.value_or(wholeWorld)
                            : wholeWorld;
    Cell best;
    int bestGain = leastEvidence - 1;
    for (const Cell shift : likelyShifts(old, now, grid)) {
        const QPoint distance = distanceOf(grid, shift);
        int moved = 0;
        int stayed = 0;
        for (auto kind = now.begin(); kind != now.end(); ++kind) {
            const QSet<QPoint> places = old.value(kind.key());
            for (const QPoint place : *kind) {
                const bool hasMoved = places.contains(place - distance);
                if (hasMoved != places.contains(place) && known.contains(place - distance)) {
                    ++(hasMoved ? moved : stayed);
                }
            }
        }
        // A joined thing is one object, so a resize needs little evidence beyond its new size.
        const int gain = moved - 4 * stayed + (known != wholeWorld && moved > 0 ? 2 : 0);
        if (gain > bestGain) {
            best = shift;
            bestGain = gain;
        }
    }
    return best;
}

} // namespace upstage
