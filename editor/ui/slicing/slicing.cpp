#include "ui/slicing/slicing.hpp"

#include "model/prop_edits.hpp"

#include <QFileInfo>
#include <QSet>

#include <numeric>

namespace upstage {

Slicing Slicing::of(const QString& path, const QImage& sheet, QSize still) {
    const SheetGuess guess = guessSlicing(sheet);
    const bool isStrip = !guess.byIslands && guess.grid.cell.height() == sheet.height() &&
                         guess.grid.cell != sheet.size();
    Slicing slicing{path,
                    sheet,
                    guess.grid,
                    guess.byIslands,
                    guess.isTileset ? Result::Tiles
                    : isStrip       ? Result::Frames
                                    : Result::Props,
                    QStringLiteral("idle")};
    if (still != sheet.size() && !still.isEmpty() && sheet.width() % still.width() == 0 &&
        sheet.height() % still.height() == 0) {
        slicing.grid = {still};
        slicing.byIslands = false;
    }
    slicing.cut();
    return slicing;
}

void Slicing::cut() {
    regions = byIslands ? islandsOf(sheet) : cellsOf(sheet, grid);
    taken.resize(regions.size());
    std::iota(taken.begin(), taken.end(), 0);
}

void Slicing::take(QPoint from, QPoint to, bool adds) {
    QList<qsizetype> touched;
    const QRect first(from, QSize(1, 1));
    const QRect last(to, QSize(1, 1));
    const auto indexAt = [&](QPoint pixel) {
        return std::ranges::find_if(regions,
                                    [&](const QRect& region) { return region.contains(pixel); }) -
               regions.begin();
    };
    const qsizetype low = std::min(indexAt(from), indexAt(to));
    const qsizetype high = std::max(indexAt(from), indexAt(to));
    const bool inOrder = result == Result::Frames && high < regions.size();
    const QSet<qsizetype> kept =
        adds ? QSet<qsizetype>(taken.begin(), taken.end()) : QSet<qsizetype>();
    for (qsizetype index = 0; index < regions.size(); ++index) {
        if (kept.contains(index) ||
            (inOrder ? index >= low && index <= high : regions[index].intersects(first | last))) {
            touched << index;
        }
    }
    taken = touched.isEmpty() ? taken : touched;
}

SheetRun Slicing::run() const {
    SheetRun run{path, {}, milliseconds};
    for (const qsizetype index : taken) {
        run.regions << regions[index];
    }
    return run;
}

std::vector<Prop> Slicing::props(const TileGrid& cells) const {
    const QString stem = QFileInfo(path).completeBaseName();
    const auto standing = [&](const QString& propName, const QRect& region) {
        return Prop{propName,
                    {PropPart{.art = {path, region, {region.width() / 2, region.height()}}}}};
    };
    if (result == Result::Frames) {
        Prop prop = standing(stem, regions[taken.front()]);
        addAnimation(prop, name, run(), regions[taken.front()].size());
        prop.defaultAnimation = prop.animations.front().name;
        return {prop};
    }
    if (result == Result::Tiles && !byIslands) {
        QSet<QPoint> corners;
        for (const qsizetype index : taken) {
            corners.insert(regions[index].topLeft());
        }
        return cutSheet(path, sheet.size(), grid.cell, grid.margin, grid.spacing, cells,
                        [&](const QRect& region) { return !corners.contains(region.topLeft()); });
    }
    std::vector<Prop> made;
    for (const qsizetype index : taken) {
        Prop& prop =
            made.emplace_back(standing(stem + u'-' + QString::number(index), regions[index]));
        if (result == Result::Tiles) {
            prop.parts.front().art.origin = tileOriginOf(regions[index].size(), cells);
        }
    }
    return made;
}

} // namespace upstage
