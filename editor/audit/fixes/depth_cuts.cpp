#include "audit/fixes/depth_cuts.hpp"

#include "model/piece_edits.hpp"

#include <sortcore/look.hpp>

namespace upstage::audit {
namespace {

struct Fall {
    int z = 0;
    int depth = 0;
};

/// Each stretch of a column that goes down counts as one fall, at its steepest point.
std::vector<Fall> fallsAt(const sortcore::Shape& shape, int x) {
    const sortcore::Box box = shape.bounds();
    const auto heightAt = [&](int z) { return shape.topAt(x, z).value_or(box.min.y); };
    int end = box.max.z;
    while (end > box.min.z && !shape.topAt(x, end - 1)) {
        --end;
    }
    std::vector<Fall> falls;
    int steepest = 0;
    for (int z = box.min.z + 1; z < end; ++z) {
        const int drop = heightAt(z - 1) - heightAt(z);
        if (drop < 0) {
            steepest = 0;
        } else if (drop > 0) {
            if (steepest == 0) {
                falls.emplace_back();
            }
            falls.back() = {drop > steepest ? z : falls.back().z, falls.back().depth + drop};
            steepest = std::max(steepest, drop);
        }
    }
    return falls;
}

/// Behind a gate there is no fall, but the wall there belongs with the rest of the far wall.
void carryAcrossOpenings(Seam& seam, const sortcore::Shape& shape) {
    const sortcore::Slice footprint = shape.slice(0);
    const auto carry = [&](std::size_t from, std::size_t to) {
        if (const auto column = footprint.columns[to];
            !seam[to] && seam[from] && (!column || column->nearZ >= *seam[from])) {
            seam[to] = seam[from];
        }
    };
    for (std::size_t x = 1; x < seam.size(); ++x) {
        carry(x - 1, x);
    }
    for (std::size_t x = seam.size() - 1; x > 0; --x) {
        carry(x, x - 1);
    }
}

/// The screen above all that is nearer than the seam. Art beside the solid goes with the closest
/// column.
QPolygon outlineBeyond(const sortcore::Shape& shape, const Seam& seam, const QRect& art) {
    const sortcore::Box box = shape.bounds();
    const QRect all = art.adjusted(-1, -1, 1, 1);
    QPolygon outline{all.topLeft()};
    for (int x = all.left(); x <= all.right(); ++x) {
        const int column = std::clamp(x, box.min.x, box.max.x - 1);
        int edge = all.top();
        if (const std::optional<int> from = seam[column - box.min.x]) {
            bool goesOn = false;
            edge = all.bottom() + 1;
            for (int z = box.min.z; z < box.max.z; ++z) {
                if (const auto top = shape.topAt(column, z)) {
                    goesOn |= z >= *from;
                    edge = z < *from ? std::min(edge, -(z + 1 + *top)) : edge;
                }
            }
            edge = goesOn ? std::max(edge, all.top()) : all.top();
        }
        if (const int before = outline.back().y(); edge != before) {
            outline << QPoint(x, before) << QPoint(x, edge);
        }
    }
    outline << QPoint(all.right() + 1, outline.back().y()) << QPoint(all.right() + 1, all.top());
    return outline;
}

/// The heights beyond the seam, which are taken out of `rest`.
ShapeSpec takeBeyond(ShapeSpec& rest, const Seam& seam) {
    ShapeSpec piece = rest;
    const int width = rest.heights.size.width();
    for (int index = 0; index < rest.heights.values.size(); ++index) {
        const std::optional<int> from = seam[index % width];
        const int z = rest.origin.y() - index / width - 1;
        (from && z >= *from ? rest : piece).heights.values[index] = 0;
    }
    return piece;
}

bool isBlank(const ShapeSpec& shape) {
    return shape.heights.values.count(0) == shape.heights.values.size();
}

} // namespace

std::vector<Seam> seamsAtFalls(const sortcore::Shape& shape, std::size_t most) {
    const sortcore::Box box = shape.bounds();
    std::vector<Seam> seams(most, Seam(box.max.x - box.min.x));
    for (int x = box.min.x; x < box.max.x; ++x) {
        std::vector<Fall> falls = fallsAt(shape, x);
        std::ranges::stable_sort(falls, std::greater(), &Fall::depth);
        falls.resize(std::min(falls.size(), most));
        std::ranges::sort(falls, {}, &Fall::z);
        for (std::size_t i = 0; i < falls.size(); ++i) {
            seams[i][x - box.min.x] = falls[i].z;
        }
    }
    for (Seam& seam : seams) {
        carryAcrossOpenings(seam, shape);
    }
    return seams;
}

Seam straightSeam(const sortcore::Shape& shape, int z) {
    Seam seam(shape.bounds().max.x - shape.bounds().min.x, z);
    return seam;
}

bool dividePart(Prop& prop, std::size_t part, const sortcore::Shape& shape, const QRect& art,
                const std::vector<Seam>& seams) {
    const std::size_t before = prop.parts.size();
    ShapeSpec rest = asHeightmap(shape);
    for (const Seam& seam : seams) {
        ShapeSpec nearer = rest;
        ShapeSpec farther = takeBeyond(nearer, seam);
        if (isBlank(nearer) || isBlank(farther) || prop.parts.size() == sortcore::maxParts) {
            continue;
        }
        cutPart(prop, part, outlineBeyond(shape, seam, art));
        prop.parts[part].shape = std::move(nearer);
        prop.parts.back().reference = prop.parts[part].reference;
        part = prop.parts.size() - 1;
        prop.parts[part].shape = rest = std::move(farther);
    }
    return prop.parts.size() > before;
}

} // namespace upstage::audit
