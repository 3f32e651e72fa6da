#include "model/object_transform.hpp"

#include "model/shape_edits.hpp"

#include <QRegularExpression>

namespace upstage {
namespace {

QRegularExpressionMatch transformEndingOf(const QString& reference) {
    static const QRegularExpression ending(QStringLiteral(R"(\*r(\d{1,3})x(\d{1,4})y(\d{1,4})\z)"));
    return ending.match(reference);
}

ObjectTransform limitedTransform(ObjectTransform transform) {
    return {(transform.rotation % 360 + 360) % 360,
            transform.scale.expandedTo({minScale, minScale}).boundedTo({maxScale, maxScale})};
}

int scaledLength(int length, int percent) {
    return qRound(length * (percent / 100.0));
}

/// Height and depth both run up the screen, so they take the same factor.
Vec3 scaledPoint(Vec3 point, QSize percent) {
    return {scaledLength(point.x, percent.width()), scaledLength(point.y, percent.height()),
            scaledLength(point.z, percent.height())};
}

Heights scaledHeights(const Heights& heights, QSize percent) {
    const QSize old = heights.size;
    Heights scaled{QSize(scaledLength(old.width(), percent.width()),
                         scaledLength(old.height(), percent.height()))
                       .expandedTo({1, 1})
                       .boundedTo({maxFootprintSide, maxFootprintSide})};
    for (qsizetype y = 0; y < scaled.size.height(); ++y) {
        for (qsizetype x = 0; x < scaled.size.width(); ++x) {
            const int height =
                heights.values[y * old.height() / scaled.size.height() * old.width() +
                               x * old.width() / scaled.size.width()];
            scaled.values << static_cast<quint16>(
                height == 0
                    ? 0
                    : std::clamp(scaledLength(height, percent.height()), 1, sortcore::maxHeight));
        }
    }
    return scaled;
}

/// Such a shape is mostly its footprint, so turning the art turns that.
bool liesOnTheGround(const ShapeSpec& shape) {
    using Kind = ShapeSpec::Kind;
    const auto [min, max] = boundingBox(shape);
    return shape.kind != Kind::Ramp && shape.kind != Kind::Stairs &&
           shape.kind != Kind::Heightmap && 2 * (max.y - min.y) <= max.z - min.z;
}

std::optional<ShapeSpec> transformedShape(const ShapeSpec& shape,
                                          const ObjectTransform& transform) {
    // Appearance scales a heightmap, once it has read the image.
    if (shape.kind == ShapeSpec::Kind::Heightmap) {
        return shape;
    }
    const ShapeSpec scaled = scaledShape(shape, transform.scale);
    if (transform.rotation != 0 && formOf(shape) == ShapeForm::Card) {
        return std::nullopt;
    }
    if (transform.rotation == 0 || !liesOnTheGround(shape)) {
        return scaled;
    }
    // z runs up the screen, which reverses the turn.
    return canonicalShape(
        {.kind = ShapeSpec::Kind::Polygon,
         .min = scaled.min,
         .size = scaled.size,
         .points = QTransform().rotate(-transform.rotation).map(footprintCorners(scaled))});
}

/// The socket stays on its pixel of the art.
Vec3 transformedSocket(Vec3 at, const ObjectTransform& transform) {
    const QPoint pixel = screenTransformOf(transform).map(onScreen(at));
    const int z = scaledLength(at.z, transform.scale.height());
    return withinProp(Vec3{pixel.x(), -pixel.y() - z, z});
}

} // namespace

QString baseOf(const QString& reference) {
    if (!reference.contains(u'*')) {
        return reference;
    }
    const QRegularExpressionMatch match = transformEndingOf(reference);
    return match.hasMatch() ? reference.left(match.capturedStart()) : reference;
}

ObjectTransform transformOf(const QString& reference) {
    if (baseOf(reference).size() == reference.size()) {
        return {};
    }
    const QRegularExpressionMatch match = transformEndingOf(reference);
    return limitedTransform(
        {match.captured(1).toInt(), {match.captured(2).toInt(), match.captured(3).toInt()}});
}

QString withTransform(const QString& reference, ObjectTransform transform) {
    transform = limitedTransform(transform);
    if (transform == ObjectTransform()) {
        return baseOf(reference);
    }
    return baseOf(reference) + QStringLiteral("*r%1x%2y%3")
                                   .arg(transform.rotation)
                                   .arg(transform.scale.width())
                                   .arg(transform.scale.height());
}

QString withBaseProp(const QString& reference, const QString& base) {
    return base + reference.mid(baseOf(reference).size());
}

QTransform screenTransformOf(const ObjectTransform& transform) {
    return QTransform()
        .rotate(transform.rotation)
        .scale(transform.scale.width() / 100.0, transform.scale.height() / 100.0);
}

ShapeSpec scaledShape(ShapeSpec shape, QSize percent) {
    const Vec3 size =
        scaledPoint(shape.min + shape.size, percent) - scaledPoint(shape.min, percent);
    // A thin shape must not become a card or a flat one.
    shape.size = {size.x, std::max(size.y, std::min(shape.size.y, 1)),
                  std::max(size.z, std::min(shape.size.z, 1))};
    shape.min = scaledPoint(shape.min, percent);
    shape.skew = scaledLength(shape.skew, percent.width());
    const QTransform onGround = screenTransformOf({0, percent});
    shape.points = onGround.map(shape.points);
    shape.origin = onGround.map(shape.origin);
    if (!shape.heights.values.isEmpty()) {
        shape.heights = scaledHeights(shape.heights, percent);
        shape.image.clear();
    }
    return canonicalShape(shape);
}

Prop transformedProp(Prop prop, const ObjectTransform& transform) {
    prop.transform = transform;
    for (PropPart& part : prop.parts) {
        part.reference = withinProp(scaledPoint(part.reference, transform.scale));
        if (part.shape) {
            const bool turns = transform.rotation != 0 && liesOnTheGround(*part.shape);
            part.shape = transformedShape(*part.shape, transform);
            part.reference = turns && part.shape ? footOf(*part.shape) : part.reference;
        }
    }
    for (PropSocket& socket : prop.sockets) {
        socket.at = transformedSocket(socket.at, transform);
    }
    for (Animation& animation : prop.animations) {
        for (const auto& [part, shape] : std::exchange(animation.shapes, {})) {
            if (const auto changed = transformedShape(shape, transform)) {
                animation.shapes[part] = *changed;
            }
        }
        for (AnimationFrame& frame : animation.frames) {
            for (auto& [name, at] : frame.sockets) {
                at = transformedSocket(at, transform);
            }
        }
    }
    return prop;
}

} // namespace upstage
