#pragma once

#include "model/level.hpp"

#include <QHash>
#include <QImage>

#include <vector>

/// Art that is drawn from blocks, so that the true depth of every pixel is known.
namespace support {

/// It counts in the model's own space: right, up, and away. A view slants the ground.
struct Block {
    sortcore::Vec3 min;
    sortcore::Vec3 size;
    QRgb colour = 0xFFC0'A070;
};

class BlockArt {
public:
    /// Top faces have the block's colour, and the others are darker.
    BlockArt(std::vector<Block> blocks, upstage::View view);

    const QImage& image() const { return image_; }
    /// The position of the image on screen.
    QPoint topLeft() const { return topLeft_; }
    /// Returns the z of what a pixel of the screen shows, if it shows anything.
    std::optional<int> depthAt(QPoint pixel) const;
    /// Returns the top of the blocks over a point of the ground that begin below `ceiling`, or 0.
    int heightAt(int x, int z, int ceiling) const;

private:
    bool standsOn(const Block& block, int x, int z) const;

    std::vector<Block> blocks_;
    upstage::View view_;
    QImage image_;
    QPoint topLeft_;
    QHash<QPoint, int> depths_;
};

} // namespace support
