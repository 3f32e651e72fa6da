#pragma once

#include "model/prop.hpp"

#include <QImage>

/// Makes props from plain image files.
namespace upstage {

/// Returns the smallest rectangle around the pixels of `area` that are not transparent.
QRect opaqueBounds(const QImage& art, const QRect& area);

/// Returns a prop for each image. NAME.height.png, among `paths` or beside NAME.png, is the
/// heightmap of that image. It is centred under the bottom edge of the art. Throws FileError.
std::vector<Prop> propsFromImages(const QStringList& paths);

} // namespace upstage
