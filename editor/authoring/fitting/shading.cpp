#include "authoring/fitting/shading.hpp"

#include <QHash>
#include <QSet>
#include <QVector3D>

#include <algorithm>
#include <cmath>

namespace upstage::fitting {
namespace {

QVector3D channelsOf(QRgb colour) {
    return QVector3D(static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
                     static_cast<float>(qBlue(colour)));
}

struct RowColour {
    QVector3D sum;
    float pixels = 0;

    QVector3D mean() const { return sum / std::max(pixels, 1.0F); }
    float brightness() const { return mean().length(); }
};

/// Returns one for each row of the art, the top one first.
std::vector<RowColour> rowColours(const SolidArt& art, Outline outline) {
    const int top = topOf(outline);
    std::vector<RowColour> rows(top - bottomOf(outline));
    for (const OutlineColumn& column : outline) {
        for (int z = column.low; z < column.high; ++z) {
            if (const QRgb colour = art.colourAt(column.x, z); colour != 0) {
                rows[top - 1 - z].sum += channelsOf(colour);
                rows[top - 1 - z].pixels += 1;
            }
        }
    }
    return rows;
}

/// Otsu's method on rows: finds the line that best divides them into two kinds of colour.
TopFace splitRows(const std::vector<RowColour>& rows) {
    RowColour all;
    for (const RowColour& row : rows) {
        all = {all.sum + row.sum, all.pixels + row.pixels};
    }
    double spread = 0;
    for (const RowColour& row : rows) {
        spread += row.pixels * (row.mean() - all.mean()).lengthSquared();
    }
    TopFace best;
    RowColour above;
    for (int count = 1; count < std::ssize(rows); ++count) {
        above = {above.sum + rows[count - 1].sum, above.pixels + rows[count - 1].pixels};
        const RowColour below{all.sum - above.sum, all.pixels - above.pixels};
        const double between = above.pixels * below.pixels / all.pixels *
                               (above.mean() - below.mean()).lengthSquared();
        // A roof may be darker than its wall, but light from above makes that the rarer case.
        const double clarity = between / (spread + 20 * all.pixels) *
                               (above.brightness() > below.brightness() ? 1 : 0.7);
        if (clarity > best.clarity) {
            best = {count, clarity};
        }
    }
    return best;
}

/// Whether `dark` is what `lit` becomes on a face that gets less light.
bool isShadeOf(QRgb dark, QRgb lit) {
    const QVector3D a = channelsOf(dark);
    const QVector3D b = channelsOf(lit);
    const float share = a.length() / std::max(b.length(), 1.0F);
    return share > 0.45F && share < 0.92F &&
           QVector3D::dotProduct(a.normalized(), b.normalized()) > 0.995F;
}

/// A colour that lies directly above its own shade belongs to a top face.
QSet<QRgb> litColours(const SolidArt& art, Outline outline) {
    QHash<QRgb, int> votes;
    for (const OutlineColumn& column : outline) {
        for (int z = column.low; z + 1 < column.high; ++z) {
            const QRgb below = art.colourAt(column.x, z);
            const QRgb above = art.colourAt(column.x, z + 1);
            if (below != 0 && above != 0 && isShadeOf(below, above)) {
                ++votes[above];
                --votes[below];
            }
        }
    }
    QSet<QRgb> lit;
    for (auto vote = votes.cbegin(); vote != votes.cend(); ++vote) {
        if (vote.value() > 0) {
            lit.insert(vote.key());
        }
    }
    return lit;
}

/// Counting finds the depth of a car, whose top is in three pieces at different heights.
int countLitRows(const SolidArt& art, Outline outline) {
    const QSet<QRgb> lit = litColours(art, outline);
    return qRound(quantileOver(outline, 0.75, [&](const OutlineColumn& column) {
        int count = 0;
        for (int z = column.low; z < column.high; ++z) {
            count += lit.contains(art.colourAt(column.x, z)) ? 1 : 0;
        }
        return count;
    }));
}

} // namespace

TopFace findTopFace(const SolidArt& art, Outline outline) {
    TopFace face = splitRows(rowColours(art, outline));
    face.rows = std::max(face.clarity > 0.25 ? face.rows : 0, countLitRows(art, outline));
    return face;
}

std::vector<OutlineColumn> findMainSurface(const SolidArt& art) {
    const Outline outline = art.outline();
    QSet<QRgb> colours = litColours(art, outline);
    QHash<QRgb, int> areas;
    for (const OutlineColumn& column : outline) {
        for (int z = column.low; z < column.high; ++z) {
            ++areas[art.colourAt(column.x, z)];
        }
    }
    colours.removeIf([&](QRgb colour) { return 8 * areas.value(colour) < art.area(); });
    std::vector<OutlineColumn> surface;
    for (OutlineColumn column : outline) {
        while (column.length() > 0 && !colours.contains(art.colourAt(column.x, column.low))) {
            ++column.low;
        }
        while (column.length() > 0 && !colours.contains(art.colourAt(column.x, column.high - 1))) {
            --column.high;
        }
        if (column.length() > 0) {
            surface.push_back(column);
        }
    }
    return 3 * surface.size() >= 2 * outline.size() ? surface : std::vector<OutlineColumn>();
}

bool isFlatPattern(const SolidArt& art) {
    const Outline outline = art.outline();
    const int bottom = bottomOf(outline);
    const int top = topOf(outline);
    const int middle = (bottom + top) / 2;
    double mirrored = 0;
    double shifted = 0;
    for (const OutlineColumn& column : outline) {
        for (int z = bottom; z < middle; ++z) {
            const QVector3D colour = channelsOf(art.colourAt(column.x, z));
            const auto distanceTo = [&](int row) {
                return (colour - channelsOf(art.colourAt(column.x, row))).length();
            };
            mirrored += distanceTo(bottom + top - 1 - z);
            shifted += distanceTo(z + middle - bottom);
        }
    }
    // Plain or evenly striped art matches itself in any position, and so says nothing.
    return shifted > 6.0 * art.area() && mirrored < 0.3 * shifted;
}

std::optional<int> countSteps(const SolidArt& art) {
    const std::vector<RowColour> rows = rowColours(art, art.outline());
    float mean = 0;
    for (const RowColour& row : rows) {
        mean += row.brightness() / static_cast<float>(rows.size());
    }
    std::vector<int> bands{0};
    bool lit = rows.front().brightness() > mean;
    float contrast = 0;
    for (const RowColour& row : rows) {
        if ((row.brightness() > mean) != lit) {
            lit = !lit;
            bands.push_back(0);
        }
        ++bands.back();
        contrast += std::abs(row.brightness() - mean) / static_cast<float>(rows.size());
    }
    if (bands.size() < 6 || contrast < 0.07F * mean) {
        return std::nullopt;
    }
    // The joints of a brick wall are bands too, but thin ones.
    for (std::size_t band = 1; band + 3 < bands.size(); ++band) {
        if (std::abs(bands[band] - bands[band + 2]) > 1 || bands[band] < 2 ||
            3 * std::min(bands[band], bands[band + 1]) < std::max(bands[band], bands[band + 1])) {
            return std::nullopt;
        }
    }
    return static_cast<int>(bands.size() / 2);
}

} // namespace upstage::fitting
