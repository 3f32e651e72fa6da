#pragma once

#include "import/vox/vox_file.hpp"
#include "import/vox/voxel_ground.hpp"
#include "import/vox/voxel_parts.hpp"

namespace upstage::vox {

struct Sprite {
    /// Names no images yet.
    PropPart part;
    QImage art;
    QImage heights;
};

/// Of the whole model's picture.
QSize pictureSize(const Extent& model, const Ground& ground);

/// One for each part that can be seen. Each pixel of the model's picture goes to one part only, so
/// they make that picture in any order. The origin is the middle of the ground under the model.
std::vector<Sprite> spritesOf(const Grid& model, const Palette& palette, const Division& division,
                              const Ground& ground);

} // namespace upstage::vox
