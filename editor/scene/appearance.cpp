#include "scene/appearance.hpp"

#include "formats/art_files.hpp"
#include "formats/images.hpp"
#include "model/adjustment.hpp"
#include "model/object_transform.hpp"
#include "scene/art_picture.hpp"

#include <sortcore/animation.hpp>

#include <QPainter>

namespace upstage {
namespace {

using sortcore::Mask;
using sortcore::Shape;

constexpr QRect defaultPlaceholder(-12, -32, 24, 32);
constexpr int largestPlaceholder = 512;

Cel trimmedCel(const QImage& image, QPoint topLeft) {
    const QRect used = opaqueBounds(image, image.rect());
    if (used.isEmpty()) {
        return {};
    }
    const QImage trimmed = used == image.rect() ? image : image.copy(used);
    return {trimmed, allocated(trimmed.mirrored(true, false)), used.translated(topLeft)};
}

/// Returns a crossed-out checkerboard, as large as the art's region or else the shape.
Cel placeholderCel(const std::optional<Shape>& shape, const Art& art = {}) {
    QRect area;
    if (art.region) {
        area = {-art.origin, adjustedFrame(art.region->size(), art.adjust).size};
    } else if (shape) {
        const auto [min, max] = shape->bounds();
        area = toQRect({min.x, -(max.y + max.z), max.x, -(min.y + min.z)});
    }
    if (area.isEmpty() || std::max(area.width(), area.height()) > largestPlaceholder) {
        area = defaultPlaceholder;
    }
    QImage image = clearImage(area.size());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, y, (x / 4 + y / 4) % 2 == 0 ? 0xFFE0'30C0 : 0xFF38'1040);
        }
    }
    QPainter painter(&image);
    painter.setPen(Qt::white);
    painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    painter.drawLine(image.rect().topLeft(), image.rect().bottomRight());
    painter.drawLine(image.rect().topRight(), image.rect().bottomLeft());
    painter.end();
    return trimmedCel(image, area.topLeft());
}

void cutOut(QImage& image, QPoint topLeft, const PropPart& part) {
    const auto exact = [](const QList<QPolygon>& polygons) {
        return QList<QPolygonF>(polygons.begin(), polygons.end());
    };
    detach(image);
    const QList<QPolygonF> keep = exact(part.keep);
    const QList<QPolygonF> omit = exact(part.omit);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QPointF centre = topLeft + QPointF(x + 0.5, y + 0.5);
            const auto inside = [&](const QPolygonF& polygon) {
                return polygon.containsPoint(centre, Qt::OddEvenFill);
            };
            if (!std::ranges::all_of(keep, inside) || std::ranges::any_of(omit, inside)) {
                image.setPixel(x, y, 0);
            }
        }
    }
}

Mask maskOf(const Cel& cel) {
    const QImage alpha =
        cel.image.isNull() ? QImage() : allocated(cel.image.convertToFormat(QImage::Format_Alpha8));
    return Mask::fromAlpha({alpha.constBits(), static_cast<std::size_t>(alpha.sizeInBytes())},
                           {alpha.width(), alpha.height()}, alpha.bytesPerLine(),
                           {-cel.bounds.x(), -cel.bounds.y()});
}

sortcore::AlphaImage alphaOf(const Cel& cel) {
    sortcore::AlphaImage alpha{cel.image.isNull() ? sortcore::Rect{} : fromQRect(cel.bounds)};
    for (int y = 0; y < cel.image.height(); ++y) {
        for (int x = 0; x < cel.image.width(); ++x) {
            alpha.values.push_back(static_cast<std::uint8_t>(qAlpha(cel.image.pixel(x, y))));
        }
    }
    return alpha;
}

Shape cardOver(const sortcore::Rect& art) {
    return Shape::box({art.left, -art.bottom, 0}, {art.width(), art.height(), 0});
}

class AppearanceBuilder {
public:
    AppearanceBuilder(const Prop& prop, const QString& animation, ImageCache& images, QRgb tint)
        : prop_(prop), animation_(prop.played(animation)), frames_(prop.framesOf(animation)),
          images_(images), tint_(tint), cels_(frames_.size()) {}

    Appearance build() {
        std::vector<sortcore::Part> parts;
        QStringList partNames;
        QRect bounds;
        for (std::size_t index = 0; index < prop_.parts.size(); ++index) {
            bounds |= toQRect(parts.emplace_back(buildPart(index)).mask.bounds());
            partNames << pieceName(prop_.parts[index]);
        }
        std::vector<sortcore::Socket> sockets;
        QStringList socketNames;
        for (const PropSocket& socket : prop_.sockets) {
            sockets.push_back({indexByName(prop_.parts, socket.part).value_or(0),
                               socket.takes.toStdString(),
                               indexByName(prop_.sockets, socket.from).value_or(0)});
            socketNames << socket.name;
        }
        std::vector<sortcore::Frame> frames;
        std::vector<qint64> ends;
        for (const AnimationFrame& frame : frames_) {
            frames.push_back(buildFrame(frame, partNames + socketNames));
            if (prop_.role == Role::Shadow) {
                std::ranges::transform(cels_[ends.size()], std::back_inserter(frames.back().alphas),
                                       alphaOf);
            }
            ends.push_back((ends.empty() ? 0 : ends.back()) + frame.milliseconds);
        }
        return {sortcore::Look(std::move(parts), std::move(sockets), std::move(frames), prop_.role),
                std::move(cels_),
                std::move(ends),
                partNames,
                socketNames,
                bounds,
                std::move(errors_),
                animation_ != nullptr && animation_->once,
                std::move(boxes_)};
    }

private:
    sortcore::Part buildPart(std::size_t index) {
        const PropPart& part = prop_.parts[index];
        const ShapeSpec* stated = prop_.shapeOf(index, animation_);
        const std::optional<Shape> shape =
            stated != nullptr ? buildStatedShape(*stated) : std::nullopt;
        boxes_.push_back(!shape || stated->kind == ShapeSpec::Kind::Box);
        std::vector<Mask> masks;
        for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
            const Art& art = prop_.artOf(index, frames_[frame]);
            const std::optional<Cel> cel = buildCel(part, art);
            masks.push_back(
                maskOf(cels_[frame].emplace_back(cel ? *cel : placeholderCel(shape, art))));
        }
        const Mask mask = Mask::united(masks);
        return {shape ? *shape : cardOver(mask.bounds()),
                mask,
                part.reference,
                part.follows.isEmpty() ? std::nullopt : indexByName(prop_.parts, part.follows),
                prop_.solid,
                pieceName(part).toStdString()};
    }

    std::optional<Shape> buildStatedShape(ShapeSpec spec) {
        try {
            if (spec.kind == ShapeSpec::Kind::Heightmap && !spec.image.isEmpty()) {
                spec.heights = readHeights(spec.image);
            }
            const bool isUnscaled = spec.kind == ShapeSpec::Kind::Heightmap &&
                                    prop_.transform.scale != ObjectTransform().scale;
            return buildShape(isUnscaled ? scaledShape(spec, prop_.transform.scale) : spec);
        } catch (const MemoryError&) {
            throw std::bad_alloc();
        } catch (const FileError& error) {
            addError({error.message(), spec.image});
        } catch (const std::invalid_argument& error) {
            const QString cause = QString::fromUtf8(error.what());
            addError({spec.image.isEmpty() ? cause : FileError(spec.image, cause).message()});
        }
        return std::nullopt;
    }

    std::optional<Cel> buildCel(const PropPart& part, const Art& art) {
        ArtPicture picture = pictureOf(art, images_);
        if (!picture.error.isEmpty()) {
            addError({picture.error, picture.path});
            return std::nullopt;
        }
        picture.image = allocated(std::move(picture.image));
        if (!part.keep.isEmpty() || !part.omit.isEmpty()) {
            cutOut(picture.image, picture.topLeft, part);
        }
        if (prop_.transform != ObjectTransform()) {
            picture = transformedPicture(picture, prop_.transform);
        }
        return trimmedCel(tinted(std::move(picture.image), tint_), picture.topLeft);
    }

    sortcore::Frame buildFrame(const AnimationFrame& frame, const QStringList& pieces) const {
        const auto orderFor = [&](bool flipped) {
            std::vector<sortcore::StatedEntry> order;
            for (const QString& name : prop_.orderOf(frame, flipped)) {
                const std::size_t index = pieces.indexOf(name);
                using Kind = sortcore::StatedEntry::Kind;
                const bool isPart = index < prop_.parts.size();
                order.push_back({isPart ? Kind::Part : Kind::Socket,
                                 isPart ? index : index - prop_.parts.size()});
            }
            return order;
        };
        sortcore::Frame built{{}, orderFor(false), orderFor(true)};
        for (std::size_t socket = 0; socket < prop_.sockets.size(); ++socket) {
            built.sockets.push_back(prop_.socketAt(socket, frame));
        }
        return built;
    }

    void addError(const ArtError& error) {
        if (std::ranges::find(errors_, error) == errors_.end()) {
            errors_.push_back(error);
        }
    }

    const Prop& prop_;
    const Animation* animation_;
    std::vector<AnimationFrame> frames_;
    ImageCache& images_;
    QRgb tint_;
    std::vector<std::vector<Cel>> cels_;
    std::vector<bool> boxes_;
    std::vector<ArtError> errors_;
};

} // namespace

std::size_t Appearance::frameAt(qint64 milliseconds) const {
    return sortcore::frameAt(frameEnds, milliseconds, once);
}

bool Appearance::framesMatter() const {
    return sortcore::framesMatter(look, frameEnds.size());
}

QImage Appearance::picture(std::size_t frame) const {
    Q_ASSERT(frame < cels.size());
    QImage image(bounds.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const sortcore::StatedEntry entry : look.frames()[frame].order) {
        if (entry.kind == sortcore::StatedEntry::Kind::Part) {
            const Cel& cel = cels[frame][entry.index];
            painter.drawImage(cel.bounds.topLeft() - bounds.topLeft(), cel.image);
        }
    }
    return image;
}

Appearance Appearance::of(const Prop& prop, const QString& animation, ImageCache& images,
                          QRgb tint) {
    QString cause;
    try {
        return AppearanceBuilder(prop, animation, images, tint).build();
    } catch (const std::invalid_argument& error) {
        cause = QString::fromUtf8(error.what());
    } catch (const std::bad_alloc&) {
        cause = QObject::tr("there is not enough memory for its art");
        images.noteMemoryError(QObject::tr("the prop “%1”: %2").arg(prop.name, cause));
    }
    Appearance fallback = placeholder();
    fallback.artErrors.push_back({cause});
    return fallback;
}

Appearance Appearance::placeholder() {
    const Cel cel = placeholderCel(std::nullopt);
    return {
        {cardOver(fromQRect(cel.bounds)), maskOf(cel)}, {{cel}}, {1}, {QString()}, {}, cel.bounds};
}

} // namespace upstage
