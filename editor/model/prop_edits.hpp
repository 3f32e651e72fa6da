#pragma once

#include "model/document.hpp"

#include <functional>

/// The edits that add, change, rename and remove props.
namespace upstage {

/// Edits that add something, and the names of what they add.
struct Addition {
    Edits edits;
    QStringList references;
};

/// Adds props under unused names to the set `setKey`. Without a key, they go to the level's own
/// set, which is created if needed. This leaves alone the sets that other levels share.
Addition addProps(const Document& document, std::vector<Prop> props, const QString& setKey = {});

/// Links a prop set under an unused key, unless the level already has its file. Returns the key.
Addition addPropSet(const Document& document, PropSet set);

Edits changeProp(const Document& document, const QString& reference,
                 const std::function<void(Prop&)>& change);

/// Counts the objects and tiles that use a prop.
qsizetype countUses(const Document& document, const QString& reference);
/// Removes the props, and all objects and tiles of this level that use them.
Edits removeProps(const Document& document, const QStringList& references);
/// Renames a prop, also in this level's objects and tiles. `name` must not be empty or in use in
/// the set.
Edits renameProp(const Document& document, const QString& reference, const QString& name);

/// Maps references of props to the references that replace them.
using PropRenames = QHash<QString, QString>;

/// These change the references in tiles, objects and joins. The sets stay as they are.
void renameUses(Level& level, const PropRenames& renames);
void renameUses(TileProp& made, const PropRenames& renames);
void renameUses(std::vector<Object>& objects, const PropRenames& renames);

/// Calls `visit` with the art of each part and each frame, which it may change.
void forEachArt(Prop& prop, const std::function<void(Art&)>& visit);

/// Calls `visit` with each image path of the prop, which it may change.
void forEachImage(Prop& prop, const std::function<void(QString&)>& visit);

/// Replaces each image path of the set. `change` is called once for each different path.
void changeImagePaths(PropSet& set, const std::function<QString(const QString&)>& change);

/// A tile that is taller than its cell stands on the cell's bottom edge.
inline QPoint tileOriginOf(QSize tile, const TileGrid& grid) {
    return {tile.width() / 2, tile.height() - (grid.size.height() + 1) / 2};
}
/// Returns one prop for each cell of a sheet, with its origin where a tile of `grid` needs it.
/// Cells for which `isBlank` is true are left out.
std::vector<Prop> cutSheet(const QString& image, QSize sheet, QSize tile, int margin, int spacing,
                           const TileGrid& grid, const std::function<bool(const QRect&)>& isBlank);

} // namespace upstage
