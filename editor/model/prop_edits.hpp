#pragma once

#include "model/document.hpp"

#include <functional>

namespace upstage {

/// Edits that add something, and the names that it then has.
struct Addition {
    Edits edits;
    QStringList references;
};

/// Adds props under names that are free. They go to the set `setKey`; without one, to the level's
/// own set, which is made if need be, so that a set which other levels share is left alone.
Addition addProps(const Document& document, std::vector<Prop> props, const QString& setKey = {});

/// Links a prop set under a key that is free, unless the level has its file. Gives the key.
Addition addPropSet(const Document& document, PropSet set);

Edits changeProp(const Document& document, const QString& reference,
                 const std::function<void(Prop&)>& change);

/// The objects and tiles that use a prop.
qsizetype countUses(const Document& document, const QString& reference);
/// With all of this level's objects and tiles that use them.
Edits removeProps(const Document& document, const QStringList& references);
/// This level's objects and tiles follow. `name` is not empty and is free in the set.
Edits renameProp(const Document& document, const QString& reference, const QString& name);

/// Calls `visit` with each image path of the prop, which it may change.
void forEachImage(Prop& prop, const std::function<void(QString&)>& visit);

/// One prop for each cell of a sheet, with its origin where a tile of `grid` needs it. `isBlank`
/// picks out the cells to leave out.
std::vector<Prop> cutSheet(const QString& image, QSize sheet, QSize tile, int margin, int spacing,
                           const TileGrid& grid, const std::function<bool(const QRect&)>& isBlank);

} // namespace upstage
