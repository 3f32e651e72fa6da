#include "editor/support/block_art.hpp"

#include <QColor>
#include <QHash>

#include <algorithm>

namespace support {
namespace {

/// No model reaches farther from its origin.
constexpr int modelReach = 100;

} // namespace

BlockArt::BlockArt(std::vector<Block> blocks, upstage::View view)
    : blocks_(std::move(blocks)), view_(view) {
    QHash<QPoint, QRgb> pixels;
    QRect area;
    for (int z = modelReach; z >= 0; --z) {
        for (int x = -modelReach; x <= modelReach; ++x) {
            for (const Block& block : blocks_) {
                const int top = standsOn(block, x, z) ? block.min.y + block.size.y : -1;
                const QRgb shade = QColor(block.colour).darker(145).rgb();
                for (int y = block.min.y; y <= top; ++y) {
                    const QPoint pixel(x, -(y + z) - 1);
                    pixels[pixel] = y == top ? block.colour : shade;
                    depths_[pixel] = z;
                    area |= QRect(pixel, QSize(1, 1));
                }
            }
        }
    }
    topLeft_ = area.topLeft();
    image_ = QImage(area.size(), QImage::Format_ARGB32_Premultiplied);
    image_.fill(0);
    for (auto pixel = pixels.cbegin(); pixel != pixels.cend(); ++pixel) {
        image_.setPixel(pixel.key() - topLeft_, pixel.value());
    }
}

bool BlockArt::standsOn(const Block& block, int x, int z) const {
    double right = x + 0.5;
    double away = z + 0.5;
    if (view_ == upstage::View::Isometric) {
        std::tie(right, away) = std::pair(away + right / 2, away - right / 2);
    } else if (view_ == upstage::View::Oblique) {
        right -= away;
    }
    return right >= block.min.x && right < block.min.x + block.size.x && away >= block.min.z &&
           away < block.min.z + block.size.z;
}

std::optional<int> BlockArt::depthAt(QPoint pixel) const {
    return depths_.contains(pixel) ? std::optional(depths_[pixel]) : std::nullopt;
}

int BlockArt::heightAt(int x, int z, int ceiling) const {
    int height = 0;
    for (const Block& block : blocks_) {
        if (block.min.y < ceiling && standsOn(block, x, z)) {
            height = std::max(height, block.min.y + block.size.y);
        }
    }
    return height;
}

} // namespace support
