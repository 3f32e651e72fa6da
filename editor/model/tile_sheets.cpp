#include "model/tile_sheets.hpp"

#include "model/prop_edits.hpp"

#include <QSet>

#include <limits>
#include <set>

namespace upstage {
namespace {

/// Returns the distance between the nearest two starts, which includes the sheet's spacing.
int pitchOf(const std::set<int>& starts) {
    int pitch = std::numeric_limits<int>::max();
    for (auto start = starts.begin(); start != starts.end() && std::next(start) != starts.end();
         ++start) {
        pitch = std::min(pitch, *std::next(start) - *start);
    }
    return pitch;
}

/// If most tiles have one size, the others are props that were cut across its cells.
void keepUsualSize(std::vector<TileSheet::Entry>& tiles) {
    const QSize usual = tiles[tiles.size() / 2].region.size();
    const auto isOdd = [&](const TileSheet::Entry& tile) { return tile.region.size() != usual; };
    if (4 * std::ranges::count_if(tiles, isOdd) < std::ssize(tiles)) {
        std::erase_if(tiles, isOdd);
    }
}

} // namespace

Stamp TileSheet::stampIn(const QRect& area) const {
    std::set<int> lefts;
    std::set<int> tops;
    QRect starts;
    for (const Entry& tile : tiles) {
        lefts.insert(tile.region.x());
        tops.insert(tile.region.y());
        starts |=
            tile.region.intersects(area) ? QRect(tile.region.topLeft(), QSize(1, 1)) : QRect();
    }
    const QSize pitch(pitchOf(lefts), pitchOf(tops));
    const Cell middle{(starts.height() - 1) / pitch.height() / 2,
                      (starts.width() - 1) / pitch.width() / 2};
    Stamp stamp;
    for (const Entry& tile : tiles) {
        if (tile.region.intersects(area)) {
            const QPoint offset = tile.region.topLeft() - starts.topLeft();
            stamp[{offset.y() / pitch.height() - middle.row,
                   offset.x() / pitch.width() - middle.column}] = {tile.prop};
        }
    }
    return stamp;
}

const TileSheet::Entry* TileSheet::tileAt(QPoint pixel) const {
    const auto found =
        std::ranges::find_if(tiles, [&](const Entry& tile) { return tile.region.contains(pixel); });
    return found != tiles.end() ? &*found : nullptr;
}

std::vector<TileSheet> sheetsOf(const Level& level) {
    std::vector<TileSheet> sheets;
    for (const PropSet& set : level.propSets) {
        std::map<QString, TileSheet> byImage;
        QHash<QString, QSet<QPoint>> taken;
        for (const Prop& prop : set.props) {
            const Art& art = prop.parts.front().art;
            if (art.region && art.adjust.rotation == 0 && art.adjust.scale == QSizeF(1, 1) &&
                !taken[art.image].contains(art.region->topLeft())) {
                taken[art.image].insert(art.region->topLeft());
                byImage.try_emplace(art.image, TileSheet{set.key, art.image})
                    .first->second.tiles.push_back(
                        {set.key + u'/' + prop.name, *art.region, art.origin});
            }
        }
        for (auto& [image, sheet] : byImage) {
            keepUsualSize(sheet.tiles);
            if (sheet.tiles.size() > 1) {
                sheets.push_back(std::move(sheet));
            }
        }
    }
    return sheets;
}

void moveTilesLast(const Level& level, QStringList& references) {
    QSet<QString> tiles;
    for (const TileSheet& sheet : sheetsOf(level)) {
        if (sheet.tiles.size() >= manyTiles) {
            for (const TileSheet::Entry& tile : sheet.tiles) {
                tiles.insert(tile.prop);
            }
        }
    }
    std::stable_partition(references.begin(), references.end(),
                          [&](const QString& reference) { return !tiles.contains(reference); });
}

TileGrid gridForTiles(QSize tile, TileGrid usual) {
    const int width = std::clamp(tile.width(), 1, maxCellSize);
    if (width == usual.size.width()) {
        return usual;
    }
    const double factor = static_cast<double>(width) / usual.size.width();
    TileGrid grid = usual;
    grid.size = {width, std::clamp(usual.kind == TileGrid::Kind::Orthogonal
                                       ? std::min(width, tile.height())
                                       : qRound(usual.size.height() * factor),
                                   1, maxCellSize)};
    grid.side = std::min(qRound(usual.side * factor), maxCellSize);
    return grid.isUpright() ? grid : usual;
}

TileGrid gridForProp(const Prop& prop, const TileGrid& usual) {
    const Art& art = prop.parts.front().art;
    if (!art.region) {
        return usual;
    }
    const TileGrid grid = gridForTiles(art.region->size(), usual);
    return art.origin == tileOriginOf(art.region->size(), grid) ? grid : usual;
}

} // namespace upstage
