#pragma once

#include "formats/imported.hpp"
#include "scene/image_cache.hpp"

#include <QSet>

/// From a flat map to a sorted one. A name stands for a layer, or for all the layers of a group.
namespace upstage {

/// Throws FileError, which names `source` and lists the layers that there are.
void refuseUnknownLayers(const Imported& imported, const QStringList& names, const QString& source);
void sortByGraph(Level& level, const QStringList& names);

/// References.
QSet<QString> propsInUse(const Level& level);
QSet<QString> propsOfGraphLayers(const Level& level);

/// Fits a shape to each part of these props that has none.
void fitUnshaped(std::vector<PropSet>& sets, const QSet<QString>& references, View view,
                 ImageCache& images);

} // namespace upstage
