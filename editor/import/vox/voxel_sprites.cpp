#include "import/vox/voxel_sprites.hpp"

#include "formats/images.hpp"

namespace upstage::vox {
namespace {

/// The light on a face, in percent.
constexpr int topLight = 100;
constexpr int frontLight = 76;
constexpr int sideLight = 58;

QRgb shaded(QRgb colour, int light) {
    return qRgb(qRed(colour) * light / 100, qGreen(colour) * light / 100,
                qBlue(colour) * light / 100);
}

/// Paints each pixel of ground as a thin column, the farthest first.
class ColumnPainter {
public:
    ColumnPainter(const Grid& model, const Palette& palette, const Division& division,
                  const Ground& ground)
        : model_(model), palette_(palette), division_(division), ground_(ground),
          area_(ground.area()), middle_(area_.x() + area_.width() / 2, area_.height() / 2),
          picture_(pictureSize(model.extent(), ground), QImage::Format_ARGB32),
          owners_(picture_.size(), QImage::Format_Grayscale8), footprints_(division.parts.size()) {
        picture_.fill(0);
        owners_.fill(0);
    }

    std::vector<Sprite> sprites() {
        for (int z = area_.bottom(); z >= area_.top(); --z) {
            for (int x = area_.left(); x <= area_.right(); ++x) {
                paintColumn({x, z});
            }
        }
        std::vector<QRect> seen(division_.parts.size());
        for (int y = 0; y < owners_.height(); ++y) {
            for (int x = 0; x < owners_.width(); ++x) {
                if (const int owner = owners_.constScanLine(y)[x]; owner != 0) {
                    seen[owner - 1] |= QRect(x, y, 1, 1);
                }
            }
        }
        std::vector<Sprite> sprites;
        for (int part = 0; part < std::ssize(seen); ++part) {
            if (!seen[part].isEmpty()) {
                sprites.push_back(spriteOf(part, seen[part]));
            }
        }
        return sprites;
    }

private:
    void paintColumn(QPoint pixel) {
        const Extent& extent = model_.extent();
        const QPoint cell = ground_.cellAt(pixel);
        const QPoint before = ground_.cellAt(pixel - QPoint(0, 1));
        Point p = ground_.voxelOf(cell, extent.min[2]);
        Point cover = ground_.voxelOf(before, extent.min[2]);
        const int scale = ground_.scale();
        std::uint8_t lastOwner = 0;
        for (int row = pixel.y(); extent.contains(p); ++p[2], ++cover[2], row += scale) {
            const std::uint8_t colour = model_.at(p);
            if (colour == 0) {
                continue;
            }
            const std::uint8_t owner = division_.owners.at(p);
            Q_ASSERT(owner != 0);
            if (std::exchange(lastOwner, owner) != owner) {
                footprints_[owner - 1] |= QRect(pixel, QSize(1, 1));
            }
            if (model_.at(cover) == 0) {
                const QRgb lit = shaded(palette_[colour], wallLight(pixel, cell, before, p[2]));
                for (int step = 0; step < scale; ++step) {
                    put(pixel.x(), row + step, lit, owner);
                }
            }
            if (model_.at({p[0], p[1], p[2] + 1}) == 0) {
                put(pixel.x(), row + scale, shaded(palette_[colour], topLight), owner);
            }
        }
    }

    int wallLight(QPoint pixel, QPoint cell, QPoint before, int height) const {
        if (before.x() == cell.x() || before.y() == cell.y()) {
            return before.x() == cell.x() ? frontLight : sideLight;
        }
        // At a corner, the face that is not covered decides, so that a flat wall has one shade.
        const bool frontOpen = model_.at(ground_.voxelOf({cell.x(), before.y()}, height)) == 0;
        const bool sideOpen = model_.at(ground_.voxelOf({before.x(), cell.y()}, height)) == 0;
        return (frontOpen == sideOpen ? ground_.isOnSide(pixel) : sideOpen) ? sideLight
                                                                            : frontLight;
    }

    /// Sets one pixel. `up` is y + z.
    void put(int x, int up, QRgb colour, std::uint8_t owner) {
        const int row = picture_.height() - 1 - up;
        Q_ASSERT(picture_.rect().contains(x - area_.x(), row));
        reinterpret_cast<QRgb*>(picture_.scanLine(row))[x - area_.x()] = colour;
        owners_.scanLine(row)[x - area_.x()] = owner;
    }

    Sprite spriteOf(int part, const QRect& seen) const {
        QImage art = picture_.copy(seen);
        for (int y = 0; y < art.height(); ++y) {
            for (int x = 0; x < art.width(); ++x) {
                if (owners_.constScanLine(seen.y() + y)[seen.x() + x] != part + 1) {
                    art.setPixel(x, y, 0);
                }
            }
        }
        const QRect& footprint = footprints_[part];
        const int base =
            (division_.parts[part].extent.min[2] - model_.extent().min[2]) * ground_.scale();
        const QPoint origin(middle_.x() - area_.x(), picture_.height() - middle_.y());
        PropPart made{.name = division_.parts[part].name,
                      .art = {.origin = origin - seen.topLeft()},
                      .shape = ShapeSpec{.kind = ShapeSpec::Kind::Heightmap,
                                         .min = {0, base, 0},
                                         .origin = {middle_.x() - footprint.x(),
                                                    footprint.bottom() + 1 - middle_.y()}}};
        if (division_.parts.size() > 1) {
            made.reference = {footprint.x() + footprint.width() / 2 - middle_.x(), base,
                              footprint.y() + footprint.height() / 2 - middle_.y()};
        }
        return {made, art, heightsImage(heightsOf(part))};
    }

    Heights heightsOf(int part) const {
        const QRect& footprint = footprints_[part];
        const Extent& extent = division_.parts[part].extent;
        Heights heights{footprint.size()};
        for (int z = footprint.bottom(); z >= footprint.top(); --z) {
            for (int x = footprint.left(); x <= footprint.right(); ++x) {
                Point p = ground_.voxelOf(ground_.cellAt({x, z}), extent.max[2] - 1);
                while (p[2] >= extent.min[2] && division_.owners.at(p) != part + 1) {
                    --p[2];
                }
                heights.values << static_cast<quint16>((p[2] + 1 - extent.min[2]) *
                                                       ground_.scale());
            }
        }
        return heights;
    }

    const Grid& model_;
    const Palette& palette_;
    const Division& division_;
    const Ground& ground_;
    QRect area_;
    QPoint middle_;
    QImage picture_;
    /// For each pixel of the picture, the index of its part plus one.
    QImage owners_;
    std::vector<QRect> footprints_;
};

} // namespace

QSize pictureSize(const Extent& model, const Ground& ground) {
    return ground.area().size() + QSize(0, model.length(2) * ground.scale());
}

std::vector<Sprite> spritesOf(const Grid& model, const Palette& palette, const Division& division,
                              const Ground& ground) {
    return ColumnPainter(model, palette, division, ground).sprites();
}

} // namespace upstage::vox
