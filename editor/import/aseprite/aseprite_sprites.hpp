#pragma once

#include "import/aseprite/aseprite_sheet.hpp"

namespace upstage::aseprite {

struct Frame {
    /// The cels, bottom first. There are several if the layers were exported separately.
    std::vector<Cel> cels;
    int milliseconds = 100;
    /// The frame's number in the Aseprite document. Slices use these numbers.
    int number = 0;
};

/// A sprite was one document in Aseprite.
struct Sprite {
    /// The title is empty if the sheet has only one sprite.
    QString title;
    QSize canvas;
    /// There is at least one frame.
    std::vector<Frame> frames;
    /// Each tag spans at least one of `frames`.
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

/// Returns the sprites of a sheet. A sheet may hold several documents, one document split by layer
/// or by tag, or a part of one. Its tags still count the frames of their documents. Only the names
/// of the entries tell which frames those are: "TITLE (LAYER) #TAG 0.aseprite". Throws FileError.
std::vector<Sprite> spritesOf(Sheet& sheet, Imported& imported);

} // namespace upstage::aseprite
