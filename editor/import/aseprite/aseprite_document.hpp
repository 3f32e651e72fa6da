#pragma once

#include <QImage>
#include <QString>

/// Aseprite's own file (.aseprite, .ase), which LDtk takes in place of an image.
namespace upstage::aseprite {

struct Flattened {
    QImage image;
    /// The layers that are tilemaps, or have a blend mode that was drawn as Normal.
    QStringList inexactLayers;
};

/// The visible layers of the first frame. Throws FileError.
Flattened readFirstFrame(const QString& path);

} // namespace upstage::aseprite
