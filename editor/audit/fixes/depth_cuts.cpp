#include "audit/fixes/depth_cuts.hpp"

#include "model/piece_edits.hpp"

#include <sortcore/look.hpp>

#include <algorithm>

namespace upstage::audit {
namespace {

struct Descent {
    int z = 0;
    int depth = 0;
};

/// Returns the descents of one column. A downward slope counts as one, at its steepest point.
std::vector<Descent> descentsAt(const sortcore::Shape& shape, int x) {
    const sortcore::Box box = shape.bounds();
    const auto heightAt = [&](int z) { return shape.topAt(x, z).value_or(box.min.y); };
    int end = box.max.z;
    while (end > box.min.z && !shape.topAt(x, end - 1)) {
        --end;
    }
    std::vector<Descent> descents;
    int steepest = 0;
    for (int z = box.min.z + 1; z < end; ++z) {
        const int drop = heightAt(z - 1) - heightAt(z);
        if (drop < 0) {
            steepest = 0;
        } else if (drop > 0) {
            if (steepest == 0) {
                descents.emplace_back();
            }
            descents.back() = {drop > steepest ? z : descents.back().z,
                               descents.back().depth + drop};
            steepest = std::max(steepest, drop);
        }
    }
    return descents;
}

/// Continues a line across an opening, such as a gate. There is no descent behind a gate, but the
/// wall there belongs to the rest of the far wall.
void extendAcrossOpenings(CutLine& line, const sortcore::Shape& shape) {
    const sortcore::Slice footprint = shape.slice(0);
    const auto extend = [&](std::size_t from, std::size_t to) {
        if (const auto column = footprint.columns[to];
            !line[to] && line[from] && (!column || column->nearZ >= *line[from])) {
            line[to] = line[from];
        }
    };
    for (std::size_t x = 1; x < line.size(); ++x) {
        extend(x - 1, x);
    }
    for (std::size_t x = line.size() - 1; x > 0; --x) {
        extend(x, x - 1);
    }
}

/// Returns the screen area above everything that is nearer than the line. Art beside the solid
/// belongs to the closest column.
QPolygon outlineOfFarPiece(const sortcore::Shape& shape, const CutLine& line, const QRect& art) {
    const sortcore::Box box = shape.bounds();
    const QRect all = art.adjusted(-1, -1, 1, 1);
    QPolygon outline{all.topLeft()};
    for (int x = all.left(); x <= all.right(); ++x) {
        const int column = std::clamp(x, box.min.x, box.max.x - 1);
        int edge = all.top();
        if (const std::optional<int> from = line[column - box.min.x]) {
            bool hasFarPiece = false;
            edge = all.bottom() + 1;
            for (int z = box.min.z; z < box.max.z; ++z) {
                if (const auto top = shape.topAt(column, z)) {
                    hasFarPiece |= z >= *from;
                    edge = z < *from ? std::min(edge, -(z + 1 + *top)) : edge;
                }
            }
            edge = hasFarPiece ? std::max(edge, all.top()) : all.top();
        }
        if (const int before = outline.back().y(); edge != before) {
            outline << QPoint(x, before) << QPoint(x, edge);
        }
    }
    outline << QPoint(all.right() + 1, outline.back().y()) << QPoint(all.right() + 1, all.top());
    return outline;
}

/// Removes the heights beyond the line from `rest`, and returns them.
ShapeSpec takeFarPiece(ShapeSpec& rest, const CutLine& line) {
    ShapeSpec piece = rest;
    const int width = rest.heights.size.width();
    for (int index = 0; index < rest.heights.values.size(); ++index) {
        const std::optional<int> from = line[index % width];
        const int z = rest.origin.y() - index / width - 1;
        (from && z >= *from ? rest : piece).heights.values[index] = 0;
    }
    return piece;
}

bool isBlank(const ShapeSpec& shape) {
    return shape.heights.values.count(0) == shape.heights.values.size();
}

} // namespace

std::vector<CutLine> cutLinesAtDescents(const sortcore::Shape& shape, std::size_t maxLines) {
    const sortcore::Box box = shape.bounds();
    std::vector<CutLine> lines(maxLines, CutLine(box.max.x - box.min.x));
    for (int x = box.min.x; x < box.max.x; ++x) {
        std::vector<Descent> descents = descentsAt(shape, x);
        std::ranges::stable_sort(descents, std::greater(), &Descent::depth);
        descents.resize(std::min(descents.size(), maxLines));
        std::ranges::sort(descents, {}, &Descent::z);
        for (std::size_t i = 0; i < descents.size(); ++i) {
            lines[i][x - box.min.x] = descents[i].z;
        }
    }
    for (CutLine& line : lines) {
        extendAcrossOpenings(line, shape);
    }
    return lines;
}

CutLine straightCutLine(const sortcore::Shape& shape, int z) {
    CutLine line(shape.bounds().max.x - shape.bounds().min.x, z);
    return line;
}

bool cutPartInDepth(Prop& prop, std::size_t part, const sortcore::Shape& shape, const QRect& art,
                    const std::vector<CutLine>& lines) {
    Q_ASSERT(part < prop.parts.size());
    const std::size_t before = prop.parts.size();
    ShapeSpec rest = asHeightmap(shape);
    for (const CutLine& line : lines) {
        Q_ASSERT(std::ssize(line) == rest.heights.size.width());
        ShapeSpec nearer = rest;
        ShapeSpec farther = takeFarPiece(nearer, line);
        if (isBlank(nearer) || isBlank(farther) || prop.parts.size() == sortcore::maxParts) {
            continue;
        }
        cutPart(prop, part, outlineOfFarPiece(shape, line, art));
        prop.parts[part].shape = std::move(nearer);
        prop.parts.back().reference = prop.parts[part].reference;
        part = prop.parts.size() - 1;
        prop.parts[part].shape = rest = std::move(farther);
    }
    return prop.parts.size() > before;
}

} // namespace upstage::audit
