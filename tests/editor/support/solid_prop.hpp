#pragma once

#include "formats/files.hpp"
#include "formats/images.hpp"
#include "model/prop.hpp"
#include "support/solids.hpp"

#include <QDir>

namespace support {

/// Returns a prop whose art covers exactly what its solid does, in a colour of its own. The image
/// goes into `folder`.
inline upstage::Prop solidProp(const QString& name, const sortcore::Shape& shape,
                               const QDir& folder) {
    const sortcore::Mask mask = outlineOf(shape);
    const QRect bounds = upstage::toQRect(mask.bounds());
    const QRgb colour = 0xFF00'0000 | qChecksum(name.toUtf8()) * 251U;
    QImage art(bounds.size(), QImage::Format_ARGB32);
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < art.width(); ++x) {
            art.setPixel(x, y, mask.covers({bounds.x() + x, bounds.y() + y}) ? colour : 0);
        }
    }
    const QString image = folder.filePath(name + ".png");
    upstage::writeFiles({{image, upstage::pngBytes(art)}});
    return {name,
            {upstage::PropPart{.art = {.image = image, .origin = -bounds.topLeft()},
                               .shape = upstage::asHeightmap(shape)}}};
}

} // namespace support
