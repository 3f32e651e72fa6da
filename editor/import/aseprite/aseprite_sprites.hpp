#pragma once

#include "import/aseprite/aseprite_sheet.hpp"

namespace upstage::aseprite {

struct Frame {
    /// Bottom first. Several if the layers were exported apart.
    std::vector<Cel> cels;
    int milliseconds = 100;
    /// In the document, which is how slices count.
    int number = 0;
};

/// What was one document in Aseprite.
struct Sprite {
    /// Empty for the only one.
    QString title;
    QSize canvas;
    /// At least one.
    std::vector<Frame> frames;
    /// Each spans at least one of `frames`.
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

/// A sheet may hold several documents, or one split by layer or by tag, or a part of one. Its tags
/// still count the frames of their documents, and only the names of the entries tell which those
/// are: "TITLE (LAYER) #TAG 0.aseprite". Adds to the sheet's notes. Throws FileError.
std::vector<Sprite> spritesOf(Sheet& sheet);

} // namespace upstage::aseprite
