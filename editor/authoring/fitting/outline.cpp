#include "authoring/fitting/outline.hpp"

#include <QHash>

#include <algorithm>
#include <optional>

namespace upstage::fitting {
namespace {

/// Less opaque pixels are a shadow, a glow or a soft edge.
constexpr int solidAlpha = 192;
/// An opaque shadow is no lighter than this.
constexpr int lightestShadow = 110;

/// Returns the colour that most columns end in at the bottom, if at least half of them do.
std::optional<QRgb> colourOfLowerEdge(const QImage& pixels) {
    QHash<QRgb, int> counts;
    int columns = 0;
    for (int x = 0; x < pixels.width(); ++x) {
        for (int y = pixels.height() - 1; y >= 0; --y) {
            if (const QRgb colour = pixels.pixel(x, y); colour != 0) {
                ++counts[colour];
                ++columns;
                break;
            }
        }
    }
    for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry) {
        if (2 * entry.value() > columns) {
            return entry.key();
        }
    }
    return std::nullopt;
}

/// An opaque shadow is a patch of one dark colour in the lower part of the art. It is thicker than
/// an outline. It also sticks out from under the art, which a dark wall does not.
bool isOpaqueShadow(const QImage& pixels, QRgb colour) {
    const auto has = [&](int x, int y) {
        return pixels.valid(x, y) && pixels.pixel(x, y) == colour;
    };
    int patchColumns = 0;
    int bareColumns = 0;
    for (int x = 0; x < pixels.width(); ++x) {
        int y = pixels.height() - 1;
        while (y >= 0 && pixels.pixel(x, y) == 0) {
            --y;
        }
        const int bottom = y;
        while (has(x, y)) {
            --y;
        }
        if (bottom - y >= 2 && 3 * y < pixels.height()) {
            return false;
        }
        if (bottom - y >= 2) {
            ++patchColumns;
            bareColumns += pixels.pixel(x, y) == 0 ? 1 : 0;
        }
    }
    return qGray(colour) <= lightestShadow && bareColumns >= std::max(4, patchColumns / 6) &&
           bareColumns < patchColumns;
}

/// The upper third keeps the colour, because art may use it for its outline too.
void eraseShadow(QImage& pixels, QRgb colour) {
    for (int y = pixels.height() / 3; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) {
            if (pixels.pixel(x, y) == colour) {
                pixels.setPixel(x, y, 0);
            }
        }
    }
}

} // namespace

int widthOf(Outline outline) {
    return outline.back().x + 1 - outline.front().x;
}

int bottomOf(Outline outline) {
    return std::ranges::min(outline, {}, &OutlineColumn::low).low;
}

int topOf(Outline outline) {
    return std::ranges::max(outline, {}, &OutlineColumn::high).high;
}

SolidArt::SolidArt(const QImage& image, QPoint topLeft)
    : pixels_(image.convertToFormat(QImage::Format_ARGB32)), topLeft_(topLeft) {
    const std::span pixels(reinterpret_cast<QRgb*>(pixels_.bits()),
                           static_cast<std::size_t>(pixels_.width()) * pixels_.height());
    const auto countFrom = [&](int alpha) {
        return std::ranges::count_if(pixels, [&](QRgb pixel) { return qAlpha(pixel) >= alpha; });
    };
    translucent_ = 20 * countFrom(solidAlpha) < countFrom(1);
    for (QRgb& pixel : pixels) {
        pixel = qAlpha(pixel) >= (translucent_ ? 1 : solidAlpha) ? pixel | 0xFF00'0000 : 0;
    }
    if (const auto edge = colourOfLowerEdge(pixels_);
        edge && !translucent_ && isOpaqueShadow(pixels_, *edge)) {
        eraseShadow(pixels_, *edge);
    }
    area_ = static_cast<int>(countFrom(1));
    traceOutline();
}

QRgb SolidArt::colourAt(int x, int z) const {
    const QPoint pixel = QPoint(x, -z - 1) - topLeft_;
    return pixels_.valid(pixel) ? pixels_.pixel(pixel) : 0;
}

void SolidArt::traceOutline() {
    for (int x = 0; x < pixels_.width(); ++x) {
        int top = 0;
        int bottom = pixels_.height();
        while (top < bottom && pixels_.pixel(x, top) == 0) {
            ++top;
        }
        while (top < bottom && pixels_.pixel(x, bottom - 1) == 0) {
            --bottom;
        }
        if (top < bottom) {
            columns_.push_back({topLeft_.x() + x, -topLeft_.y() - bottom, -topLeft_.y() - top});
        }
    }
}

} // namespace upstage::fitting
