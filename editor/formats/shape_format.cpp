#include "formats/shape_format.hpp"

#include "formats/record_writer.hpp"

namespace upstage {
namespace {

using Kind = ShapeSpec::Kind;
using sortcore::maxExtent;
using sortcore::maxHeight;

constexpr std::array kindWords{"box",  "isometricBox", "obliqueBox", "cylinder",
                               "ramp", "stairs",       "polygon",    "heightmap"};
constexpr std::array directionWords{"away", "toward", "left", "right"};
constexpr qsizetype maxPaintedCells = qsizetype{4096} * 4096;

/// A row is heights with spaces between them, and "12*5" stands for five of height 12.
Heights readRows(const Field& field) {
    Heights heights;
    for (const Field& row : field.items()) {
        const qsizetype start = heights.values.size();
        for (const QString& run : row.text().split(u' ', Qt::SkipEmptyParts)) {
            bool valid = false;
            const quint16 height = run.section(u'*', 0, 0).toUShort(&valid);
            const int count = run.contains(u'*') ? run.section(u'*', 1).toInt() : 1;
            if (!valid || count < 1 || heights.values.size() + count > maxPaintedCells) {
                row.fail(
                    QObject::tr("“%1” is not a height or height*count within the limits").arg(run));
            }
            heights.values.insert(heights.values.size(), count, height);
        }
        const auto width = static_cast<int>(heights.values.size() - start);
        if (width == 0) {
            row.fail(QObject::tr("a row needs at least one height"));
        }
        if (start > 0 && width != heights.size.width()) {
            row.fail(QObject::tr("has %1 heights, and the row before it %2")
                         .arg(width)
                         .arg(heights.size.width()));
        }
        heights.size = {width, heights.size.height() + 1};
    }
    return heights;
}

Json writeRows(const Heights& heights) {
    Json::Array rows;
    for (auto at = heights.values.begin(); at != heights.values.end();) {
        QStringList runs;
        for (const auto end = at + heights.size.width(); at != end;) {
            const auto next = std::find_if(at, end, [&](quint16 height) { return height != *at; });
            runs << (next - at == 1 ? QString::number(*at)
                                    : QStringLiteral("%1*%2").arg(*at).arg(next - at));
            at = next;
        }
        rows.emplace_back(runs.join(u' '));
    }
    return Json::lines(std::move(rows));
}

void readExtent(Record& record, ShapeSpec& shape) {
    shape.min = record["min"].vector(maxExtent);
    const Field size = record["size"];
    shape.size = size.vector(maxHeight);
    if (std::min({shape.size.x, shape.size.y, shape.size.z}) < 0 ||
        std::max(shape.size.x, shape.size.z) > maxExtent) {
        size.fail(
            QObject::tr("no size can be negative, and no width or depth above %1").arg(maxExtent));
    }
}

bool hasSkew(Kind kind) {
    return kind == Kind::IsometricBox || kind == Kind::ObliqueBox;
}

bool hasSlope(Kind kind) {
    return kind == Kind::Ramp || kind == Kind::Stairs;
}

} // namespace

ShapeSpec readShape(const Field& field) {
    Record record(field);
    ShapeSpec shape{.kind = record["kind"].choice<Kind>(kindWords)};
    if (shape.kind == Kind::Heightmap) {
        if (const auto rows = record.find("rows")) {
            shape.heights = readRows(*rows);
        } else {
            shape.image = record["image"].path();
        }
        shape.origin = record["origin"].point(maxExtent);
        record.read("base", shape.min.y, &Field::integer, -maxExtent, maxExtent);
    } else if (shape.kind == Kind::Polygon) {
        shape.points = record["points"].polygon(maxExtent);
        shape.size.y = record["height"].integer(0, maxHeight);
        record.read("base", shape.min.y, &Field::integer, -maxExtent, maxExtent);
    } else {
        readExtent(record, shape);
    }
    if (hasSkew(shape.kind)) {
        shape.skew = record["skew"].integer(-maxExtent, maxExtent);
    }
    if (hasSlope(shape.kind)) {
        shape.rises = record["rises"].choice<ShapeSpec::Direction>(directionWords);
    }
    if (shape.kind == Kind::Stairs) {
        shape.steps = record["steps"].integer(1, maxExtent);
    }
    shape.unknown = record.unknown();
    return shape;
}

Json writeShape(const ShapeSpec& shape, const QDir& folder) {
    RecordWriter record;
    record.add("kind", wordFor(shape.kind, kindWords));
    if (shape.kind == Kind::Heightmap) {
        if (!shape.image.isEmpty()) {
            record.add("image", folder.relativeFilePath(shape.image));
        }
        record.add("origin", shape.origin).addUnlessDefault("base", shape.min.y);
        if (shape.image.isEmpty()) {
            record.add("rows", writeRows(shape.heights));
        }
    } else if (shape.kind == Kind::Polygon) {
        record.add("points", shape.points)
            .add("height", shape.size.y)
            .addUnlessDefault("base", shape.min.y);
    } else {
        record.add("min", shape.min).add("size", shape.size);
    }
    if (hasSkew(shape.kind)) {
        record.add("skew", shape.skew);
    }
    if (hasSlope(shape.kind)) {
        record.add("rises", wordFor(shape.rises, directionWords));
    }
    if (shape.kind == Kind::Stairs) {
        record.add("steps", shape.steps);
    }
    return record.finish(shape.unknown);
}

} // namespace upstage
