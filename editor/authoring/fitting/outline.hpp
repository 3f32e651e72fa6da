#pragma once

#include <QImage>

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

/// The solid pixels of a piece of art, and their outline column by column.
namespace upstage::fitting {

/// Where the art of one column begins and ends, counted up the screen. At height 0 that is z.
struct OutlineColumn {
    int x = 0;
    int low = 0;
    int high = 0;

    int length() const { return high - low; }
};
/// Neighbouring columns from left to right. Columns without art are left out.
using Outline = std::span<const OutlineColumn>;

int widthOf(Outline outline);
int bottomOf(Outline outline);
int topOf(Outline outline);

/// Returns the value that a share `quantile` of the columns stays below.
template <typename Value>
double quantileOver(Outline outline, double quantile, Value value) {
    Q_ASSERT(!outline.empty());
    std::vector<double> values;
    for (const OutlineColumn& column : outline) {
        values.push_back(std::invoke(value, column));
    }
    const auto chosen = values.begin() + qRound(quantile * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, chosen);
    return *chosen;
}

/// Art without its shadow and its glow.
class SolidArt {
public:
    /// `topLeft` is the position of the image on screen.
    SolidArt(const QImage& image, QPoint topLeft);

    /// It is empty only if the art is blank.
    Outline outline() const { return columns_; }
    /// Whether the art has no opaque pixels to speak of. Its translucent ones are then used.
    bool isTranslucent() const { return translucent_; }
    /// Returns the colour of the pixel from `z` to `z + 1`, or 0 where the art is not solid.
    QRgb colourAt(int x, int z) const;
    /// Returns the number of solid pixels.
    int area() const { return area_; }
    /// Returns the outline of the pixels that lie below `limit(x)`.
    template <typename Limit>
    std::vector<OutlineColumn> outlineBelow(Limit limit) const {
        std::vector<OutlineColumn> below;
        for (OutlineColumn column : columns_) {
            column.high = std::min(column.high, limit(column.x));
            if (column.length() > 0) {
                below.push_back(column);
            }
        }
        return below;
    }

private:
    void traceOutline();

    /// Pixels that are not solid are 0.
    QImage pixels_;
    QPoint topLeft_;
    std::vector<OutlineColumn> columns_;
    int area_ = 0;
    bool translucent_ = false;
};

} // namespace upstage::fitting
