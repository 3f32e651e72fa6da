#pragma once

#include "import/vox/vox_file.hpp"
#include "import/vox/voxel_ground.hpp"
#include "import/vox/voxel_parts.hpp"

namespace upstage::vox {

struct Sprite {
    /// The part does not name its images yet.
    PropPart part;
    QImage art;
    QImage heights;
};

/// Returns the size of the whole model's picture.
QSize pictureSize(const Extent& model, const Ground& ground);

/// Returns a sprite for each visible part. Each pixel of the model's picture belongs to one part
/// only, so the sprites make that picture in any order. The origin is the middle of the ground
/// under the model.
std::vector<Sprite> spritesOf(const Grid& model, const Palette& palette, const Division& division,
                              const Ground& ground);

} // namespace upstage::vox
