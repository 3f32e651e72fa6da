#include "import/merge/stable_names.hpp"

#include "import/merge/three_way.hpp"
#include "model/names.hpp"

#include <QDataStream>
#include <QIODevice>
#include <QLine>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <deque>

namespace upstage {
namespace {

using ArtDigests = ImportRecord::ArtDigests;

/// Tiled's tiles are called "tile-12", and LDtk's "16_48".
bool isNamedByPlace(const Prop& prop) {
    static const QRegularExpression name(QStringLiteral(R"(^(tile-\d|\d+_\d))"));
    const Art& art = prop.parts.front().art;
    return (art.region || !art.pieces.empty()) && name.match(prop.name).hasMatch();
}

/// Describes each piece of the prop's art: how it is drawn, and what `identify` writes about it.
template <typename Identify>
QByteArray describeArt(const Prop& prop, Identify identify) {
    const Art& whole = prop.parts.front().art;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    for (const Art& art : whole.pieces.empty() ? std::vector{whole} : whole.pieces) {
        stream << art.origin << art.adjust.scale << art.adjust.rotation;
        if (!identify(art, stream)) {
            return {};
        }
    }
    return bytes;
}

QByteArray placeOf(const Prop& prop) {
    return describeArt(prop, [](const Art& art, QDataStream& stream) {
        stream << art.image << art.region.value_or(QRect());
        return true;
    });
}

struct KnownTile {
    QString name;
    QByteArray place;
    QByteArray digest;
    /// The corner of the tile in its sheet. For an old tile, it is where the tile is expected now.
    QPoint corner;
    /// The index of the same tile on the other side.
    std::optional<std::size_t> partner;
};

std::vector<KnownTile> knownTilesOf(const PropSet& set, const ArtDigests& digests) {
    std::vector<KnownTile> tiles;
    for (const Prop& prop : set.props) {
        if (isNamedByPlace(prop)) {
            const auto digest = digests.find(prop.name);
            tiles.push_back({prop.name, placeOf(prop),
                             digest != digests.end() ? digest->second.toLatin1() : QByteArray(),
                             prop.parts.front().art.region.value_or(QRect()).topLeft()});
        }
    }
    return tiles;
}

/// Pairs the tiles that have no partner yet and the same key, in their order. An empty key is none.
template <typename KeyOf>
void pairBy(std::vector<KnownTile>& old, std::vector<KnownTile>& fresh, KeyOf keyOf) {
    QHash<QByteArray, std::deque<std::size_t>> waiting;
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (const QByteArray key = keyOf(old[index]); !old[index].partner && !key.isEmpty()) {
            waiting[key].push_back(index);
        }
    }
    for (std::size_t index = 0; index < fresh.size(); ++index) {
        const auto found = waiting.find(keyOf(fresh[index]));
        if (!fresh[index].partner && found != waiting.end() && !found->empty()) {
            fresh[index].partner = found->front();
            old[found->front()].partner = index;
            found->pop_front();
        }
    }
}

/// Tiles with equal pixels cannot be told apart, so each is expected to have moved as far as the
/// nearest tile that is one of a kind. Returns whether any has moved.
bool predictCorners(std::vector<KnownTile>& old, const std::vector<KnownTile>& fresh) {
    constexpr std::size_t mostComparisons = 200'000'000;
    std::array<QMultiHash<QByteArray, QPoint>, 2> corners;
    for (const KnownTile& tile : old) {
        corners[0].insert(tile.digest, tile.corner);
    }
    for (const KnownTile& tile : fresh) {
        corners[1].insert(tile.digest, tile.corner);
    }
    std::vector<QLine> moves;
    for (const KnownTile& tile : old) {
        if (!tile.digest.isEmpty() && corners[0].count(tile.digest) == 1 &&
            corners[1].count(tile.digest) == 1) {
            moves.emplace_back(tile.corner, corners[1].value(tile.digest));
        }
    }
    if (std::ranges::all_of(moves, &QLine::isNull) || moves.size() * old.size() > mostComparisons) {
        return false;
    }
    for (KnownTile& tile : old) {
        const QLine nearest = *std::ranges::min_element(moves, {}, [&](const QLine& move) {
            return (move.p1() - tile.corner).manhattanLength();
        });
        tile.corner += nearest.p2() - nearest.p1();
    }
    return true;
}

void pairTiles(std::vector<KnownTile>& old, std::vector<KnownTile>& fresh) {
    if (predictCorners(old, fresh)) {
        pairBy(old, fresh, [](const KnownTile& tile) {
            return tile.digest.isEmpty()
                       ? QByteArray()
                       : QByteArray(tile.digest + QByteArray::number(tile.corner.x()) + ',' +
                                    QByteArray::number(tile.corner.y()));
        });
    }
    pairBy(old, fresh, [](const KnownTile& tile) {
        return QByteArray(tile.name.toUtf8() + tile.place + tile.digest);
    });
    pairBy(old, fresh, [](const KnownTile& tile) { return QByteArray(tile.place + tile.digest); });
    pairBy(old, fresh, [](const KnownTile& tile) {
        return tile.digest.isEmpty() ? QByteArray() : QByteArray(tile.name.toUtf8() + tile.digest);
    });
    pairBy(old, fresh, [](const KnownTile& tile) { return tile.digest; });
    pairBy(old, fresh, [](const KnownTile& tile) { return tile.place; });
    // Once the numbers have changed, an equal name means nothing.
    if (std::ranges::all_of(fresh, [&](const KnownTile& tile) {
            return !tile.partner || old[*tile.partner].name == tile.name;
        })) {
        pairBy(old, fresh, [](const KnownTile& tile) { return tile.name.toUtf8(); });
    }
}

} // namespace

void MovedTiles::add(const PropSet& before, const PropSet& after) {
    const Keyed<Prop> old(before.props, &Prop::name);
    for (const Prop& prop : after.props) {
        const Prop* was = isNamedByPlace(prop) ? old.find(prop.name) : nullptr;
        const Art& to = prop.parts.front().art;
        const Art& from = (was != nullptr ? *was : prop).parts.front().art;
        if (from.region && to.region && from.region->size() == to.region->size() &&
            std::tie(from.image, from.region) != std::tie(to.image, to.region)) {
            places_.insert({from.image, *from.region}, {to.image, *to.region});
        }
    }
}

void MovedTiles::mend(PropSet& set, const PropSet& imported) const {
    if (isEmpty()) {
        return;
    }
    const Keyed<Prop> skipped(imported.props, &Prop::name);
    for (Prop& prop : set.props) {
        if (skipped.find(prop.name) != nullptr) {
            continue;
        }
        forEachArt(prop, [&](Art& art) {
            for (Art& piece : art.pieces) {
                const auto place = places_.find({piece.image, piece.region.value_or(QRect())});
                if (place != places_.end()) {
                    std::tie(piece.image, piece.region) = *place;
                }
            }
        });
    }
}

ArtDigests artDigestsOf(const PropSet& set, ImageCache& images) {
    constexpr int digits = 12;
    const auto addPixels = [&](const Art& art, QDataStream& stream) {
        const QImage sheet = images.get(art.image).image;
        const QImage pixels = sheet.copy(art.region.value_or(sheet.rect()));
        stream << pixels.size();
        stream.writeRawData(reinterpret_cast<const char*>(pixels.constBits()),
                            static_cast<int>(pixels.sizeInBytes()));
        return !sheet.isNull();
    };
    ArtDigests digests;
    for (const Prop& prop : set.props) {
        if (const QByteArray art =
                isNamedByPlace(prop) ? describeArt(prop, addPixels) : QByteArray();
            !art.isEmpty()) {
            digests.emplace(prop.name, imageDigest(art).left(digits));
        }
    }
    return digests;
}

PropRenames keepTileNames(const PropSet& base, const ArtDigests& baseDigests, PropSet& fresh,
                          ArtDigests& freshDigests) {
    std::vector<KnownTile> old = knownTilesOf(base, baseDigests);
    std::vector<KnownTile> tiles = knownTilesOf(fresh, freshDigests);
    pairTiles(old, tiles);

    QSet<QString> oldNames;
    for (const KnownTile& tile : old) {
        oldNames.insert(tile.name);
    }
    QSet<QString> taken = oldNames;
    for (const Prop& prop : fresh.props) {
        taken.insert(prop.name);
    }
    QHash<QString, QString> names;
    freshDigests.clear();
    for (const KnownTile& tile : tiles) {
        QString name = tile.partner ? old[*tile.partner].name : tile.name;
        if (!tile.partner && oldNames.contains(name)) {
            name = *taken.insert(
                unusedName(name, [&](const QString& other) { return taken.contains(other); }));
        }
        names.insert(tile.name, name);
        // While a sheet is missing, its tiles are known by what they were.
        const QByteArray& digest =
            tile.digest.isEmpty() && tile.partner ? old[*tile.partner].digest : tile.digest;
        if (!digest.isEmpty()) {
            freshDigests.emplace(name, QString::fromLatin1(digest));
        }
    }
    PropRenames renames;
    for (Prop& prop : fresh.props) {
        if (const QString name = names.value(prop.name, prop.name); name != prop.name) {
            renames.insert(fresh.key + u'/' + prop.name, fresh.key + u'/' + name);
            prop.name = name;
        }
    }
    return renames;
}

} // namespace upstage
