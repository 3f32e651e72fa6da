#include "authoring/sheet_slicing.hpp"

#include "formats/art_files.hpp"

#include <QTransform>

#include <cmath>
#include <numeric>

namespace upstage {

// A grid shows as seams at equal distances. Each candidate is scored by how much stronger its seams
// are than the lines beside them. The score grows with the root of their number, as a z-score does,
// so neither half nor twice the true size wins.
namespace {

constexpr int smallestCell = 8;
constexpr int largestGap = 8;
/// A grid with a lower score is taken for chance.
constexpr double leastScore = 2.5;

/// What a sheet shows along one axis.
struct SheetProfile {
    /// For each line between two columns, how much the art differs across it, from 0 to 1.
    std::vector<double> seams;
    /// For each line, whether it runs through art.
    std::vector<bool> cuts;
    /// For each column, whether it is clear, and whether it has one colour.
    std::vector<bool> clear;
    std::vector<bool> plain;
    double mean = 0;
    double deviation = 0;

    int length() const { return static_cast<int>(clear.size()); }
};

double colourDistance(QRgb a, QRgb b) {
    const int sum = std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
                    std::abs(qBlue(a) - qBlue(b)) + std::abs(qAlpha(a) - qAlpha(b));
    return std::min(sum / 96.0, 1.0);
}

SheetProfile profileAcross(const QImage& sheet) {
    const auto width = static_cast<std::size_t>(sheet.width());
    SheetProfile profile{std::vector<double>(width), std::vector<bool>(width),
                         std::vector<bool>(width, true), std::vector<bool>(width, true)};
    std::vector<int> drawn(width);
    const auto* first = reinterpret_cast<const QRgb*>(sheet.constScanLine(0));
    for (int y = 0; y < sheet.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(sheet.constScanLine(y));
        for (std::size_t x = 0; x < width; ++x) {
            const QRgb left = x > 0 ? row[x - 1] : 0;
            if (row[x] != 0) {
                profile.clear[x] = false;
            }
            if (row[x] != first[x]) {
                profile.plain[x] = false;
            }
            if (left != 0 && row[x] != 0) {
                profile.cuts[x] = true;
            }
            if (left != 0 || row[x] != 0) {
                ++drawn[x];
                profile.seams[x] += colourDistance(left, row[x]);
            }
        }
    }
    for (std::size_t x = 0; x < width; ++x) {
        profile.seams[x] = profile.cuts[x] ? profile.seams[x] / drawn[x] : 1;
        profile.mean += profile.seams[x] / sheet.width();
    }
    for (const double seam : profile.seams) {
        profile.deviation += (seam - profile.mean) * (seam - profile.mean) / sheet.width();
    }
    profile.deviation = std::max(std::sqrt(profile.deviation), 0.02);
    return profile;
}

/// Returns the score of the cells along one axis, or nothing if they do not fit it. One cell scores
/// 0.
std::optional<double> scoreAlong(const SheetProfile& profile, int size, int margin, int spacing) {
    const int pitch = size + spacing;
    const int count = (profile.length() - margin + spacing) / pitch;
    const int rest = profile.length() - margin - count * pitch + spacing;
    if (count < 1 || (rest != 0 && rest != margin && rest != spacing)) {
        return std::nullopt;
    }
    for (int x = 0; x < profile.length(); ++x) {
        if ((x < margin || (x - margin) % pitch >= size) && !profile.plain[x]) {
            return std::nullopt;
        }
    }
    double sum = 0;
    for (int cell = 0; cell < count; ++cell) {
        const int start = margin + cell * pitch;
        sum += cell > 0
                   ? std::min(profile.seams[start], profile.seams[start - spacing]) - profile.mean
                   : 0;
    }
    return count == 1 ? 0 : sum / std::sqrt(count - 1) / profile.deviation;
}

/// Returns whether the grid's gaps end where art begins. Otherwise they are only the clear borders
/// of the cells.
bool hasTightGaps(const SheetProfile& profile, int size, int margin, int spacing) {
    int filled = 0;
    int count = 0;
    for (int start = margin; start + size <= profile.length(); start += size + spacing, ++count) {
        filled += profile.clear[start] || profile.clear[start + size - 1] ? 0 : 1;
    }
    return 2 * filled > count;
}

struct ScoredGrid {
    SheetGrid grid;
    double score = 0;
};

ScoredGrid bestGridWith(const SheetProfile& across, const SheetProfile& down, int margin,
                        int spacing) {
    const auto fitting = [&](const SheetProfile& profile) {
        std::vector<std::pair<int, double>> sizes;
        for (int size = std::min(smallestCell, profile.length()); size <= profile.length();
             ++size) {
            const auto score = scoreAlong(profile, size, margin, spacing);
            if (score && (margin + spacing == 0 || hasTightGaps(profile, size, margin, spacing))) {
                sizes.emplace_back(size, *score);
            }
        }
        return sizes;
    };
    ScoredGrid best;
    const auto heights = fitting(down);
    for (const auto& [width, first] : fitting(across)) {
        for (const auto& [height, second] : heights) {
            // Most cells are square and not tiny, and gaps that fit are no accident.
            const double score = (first + second) * (width == height ? 1.3 : 1) *
                                 (width < 12 ? 0.75 : 1) * (spacing > 0 ? 1.5 : 1);
            if (score > best.score) {
                best = {{{width, height}, margin, spacing}, score};
            }
        }
    }
    return best;
}

/// Returns the bounds of the pixels that touch `start`, also diagonally, and clears them in `left`.
/// This is a flood fill.
QRect takeIsland(QImage& left, QPoint start) {
    QRect bounds;
    std::vector due{start};
    left.scanLine(start.y())[start.x()] = 0;
    while (!due.empty()) {
        const QPoint pixel = due.back();
        due.pop_back();
        bounds |= QRect(pixel, pixel);
        for (int step = 0; step < 9; ++step) {
            if (const QPoint next = pixel + QPoint(step % 3 - 1, step / 3 - 1);
                left.valid(next) && std::exchange(left.scanLine(next.y())[next.x()], 0) != 0) {
                due.push_back(next);
            }
        }
    }
    return bounds;
}

/// Gives each patch to a much larger one that it is near, or to any that it mostly lies in.
QList<QRect> withCrumbsJoined(QList<QRect> patches) {
    const auto areaOf = [](const QRect& rect) { return qint64{rect.width()} * rect.height(); };
    std::stable_sort(patches.begin(), patches.end(),
                     [&](const QRect& a, const QRect& b) { return areaOf(a) > areaOf(b); });
    QList<QRect> islands;
    for (const QRect& patch : std::as_const(patches)) {
        const auto owner = std::ranges::find_if(islands, [&](const QRect& island) {
            const int reach = std::max(2, std::max(island.width(), island.height()) / 10);
            return 2 * areaOf(island & patch) > areaOf(patch) ||
                   (12 * areaOf(patch) < areaOf(island) &&
                    island.adjusted(-reach, -reach, reach, reach).intersects(patch));
        });
        if (owner != islands.end()) {
            *owner |= patch;
        } else {
            islands << patch;
        }
    }
    return islands;
}

QPoint cellHolding(QPoint pixel, const SheetGrid& grid) {
    return {(pixel.x() - grid.margin) / (grid.cell.width() + grid.spacing),
            (pixel.y() - grid.margin) / (grid.cell.height() + grid.spacing)};
}

bool cutsAny(const SheetGrid& grid, const QList<QRect>& islands) {
    return std::ranges::any_of(islands, [&](const QRect& island) {
        return cellHolding(island.topLeft(), grid) != cellHolding(island.bottomRight(), grid);
    });
}

/// Returns the grid of a strip that has one island in each cell.
std::optional<SheetGrid> stripOf(QSize sheet, const QList<QRect>& islands) {
    const auto count = static_cast<int>(islands.size());
    if (count < 2 || sheet.width() % count != 0) {
        return std::nullopt;
    }
    const SheetGrid grid{{sheet.width() / count, sheet.height()}};
    int column = 0;
    const auto isInNextCell = [&](const QRect& island) {
        return cellHolding(island.topLeft(), grid).x() == column++;
    };
    return std::ranges::all_of(islands, isInNextCell) && !cutsAny(grid, islands)
               ? std::optional(grid)
               : std::nullopt;
}

} // namespace

QList<QRect> cellsOf(const QImage& sheet, const SheetGrid& grid) {
    Q_ASSERT(!grid.cell.isEmpty() && grid.margin >= 0 && grid.spacing >= 0);
    QList<QRect> cells;
    for (int y = grid.margin; y + grid.cell.height() <= sheet.height();
         y += grid.cell.height() + grid.spacing) {
        for (int x = grid.margin; x + grid.cell.width() <= sheet.width();
             x += grid.cell.width() + grid.spacing) {
            if (const QRect cell({x, y}, grid.cell); !opaqueBounds(sheet, cell).isEmpty()) {
                cells << cell;
            }
        }
    }
    return cells;
}

QList<QRect> islandsOf(const QImage& sheet) {
    // More patches than this are noise, and joining them would take long.
    constexpr qsizetype maxPatches = 10'000;
    QImage left = sheet.convertToFormat(QImage::Format_Alpha8);
    QList<QRect> patches;
    for (int y = 0; y < left.height(); ++y) {
        for (int x = 0; x < left.width() && patches.size() < maxPatches; ++x) {
            if (left.constScanLine(y)[x] != 0) {
                patches << takeIsland(left, {x, y});
            }
        }
    }
    QList<QRect> islands = withCrumbsJoined(std::move(patches));
    std::stable_sort(islands.begin(), islands.end(),
                     [](const QRect& a, const QRect& b) { return a.top() < b.top(); });
    // A row has the islands that begin above the foot of its highest one.
    for (auto row = islands.begin(); row != islands.end();) {
        const auto end = std::find_if(row, islands.end(), [foot = row->bottom()](const QRect& one) {
            return one.top() > foot;
        });
        std::stable_sort(row, end,
                         [](const QRect& a, const QRect& b) { return a.left() < b.left(); });
        row = end;
    }
    return islands;
}

SheetGuess guessSlicing(const QImage& sheet) {
    Q_ASSERT(sheet.format() == QImage::Format_ARGB32_Premultiplied);
    const SheetProfile across = profileAcross(sheet);
    const SheetProfile down = profileAcross(sheet.transformed(QTransform(0, 1, 1, 0, 0, 0)));
    ScoredGrid best;
    for (int margin = 0; margin <= largestGap; ++margin) {
        for (int spacing = 0; spacing <= largestGap; ++spacing) {
            const ScoredGrid found = bestGridWith(across, down, margin, spacing);
            best = found.score > best.score ? found : best;
        }
    }
    const QList<QRect> islands = islandsOf(sheet);
    if (const std::optional<SheetGrid> strip = stripOf(sheet.size(), islands)) {
        return {*strip, false, false, islands.size() > 2};
    }
    const bool cuts = cutsAny(best.grid, islands);
    const bool hasGrid =
        best.score >= leastScore || (best.score > 0 && !cuts && islands.size() > 1);
    SheetGuess guess{hasGrid ? best.grid : SheetGrid{sheet.size()}};
    const QSize cell = guess.grid.cell;
    const qsizetype cells = cellsOf(sheet, guess.grid).size();
    // The windows of a house are at equal distances too, but make long, thin cells.
    const bool isClear =
        best.score >= 2.2 * leastScore &&
        std::max(cell.width(), cell.height()) <= 2 * std::min(cell.width(), cell.height());
    guess.byIslands = islands.size() > 1 && (!hasGrid || 2 * islands.size() > 3 * cells ||
                                             (islands.size() >= 4 && cuts && !isClear));
    guess.isTileset = hasGrid && !guess.byIslands &&
                      (best.grid.spacing > 0 || (cuts && cell.height() < sheet.height()));
    guess.isSheet = islands.size() > 4 || (isClear && (cells >= 16 || !cuts) && cells >= 4);
    return guess;
}

} // namespace upstage
