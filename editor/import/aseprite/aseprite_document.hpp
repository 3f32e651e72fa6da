#pragma once

#include <QImage>
#include <QString>

/// This reads Aseprite's own files (.aseprite, .ase), which LDtk accepts in place of images.
namespace upstage::aseprite {

struct Flattened {
    QImage image;
    /// The layers that are tilemaps, or whose blend mode was drawn as Normal.
    QStringList inexactLayers;
};

/// Draws the visible layers of the first frame into one image. Throws FileError.
Flattened readFirstFrame(const QString& path);

} // namespace upstage::aseprite
