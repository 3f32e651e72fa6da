#pragma once

#include "model/prop.hpp"

#include <QImage>

namespace upstage {

/// The smallest rectangle round the pixels of `area` that are not transparent.
QRect opaqueBounds(const QImage& art, const QRect& area);

/// A prop for each image. NAME.height.png, among `paths` or beside NAME.png, is the heightmap of
/// that image; it is laid under the art's bottom edge, centred. Throws FileError.
std::vector<Prop> propsFromImages(const QStringList& paths);

} // namespace upstage
