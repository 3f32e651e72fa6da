#pragma once

#include "import/aseprite/aseprite_document.hpp"
#include "import/aseprite/aseprite_sprites.hpp"
#include "import/imported.hpp"

/// These functions draw frames into images of the import's own. They throw FileError.
namespace upstage::aseprite {

/// Returns the document as one sprite, as if its visible layers had been exported as a sheet.
Sprite spriteOf(Document& document, Imported& imported);

/// Flattens the frames in which a split layer has a blend mode, because a collage has none. `image`
/// is that of the sheet.
void applyBlendModes(std::vector<Sprite>& sprites, const Sheet& sheet, const QImage& image,
                     Imported& imported);

} // namespace upstage::aseprite
