#pragma once

#include "model/prop_edits.hpp"
#include "ui/session/open_level.hpp"

/// The operations on an open level that take more than one edit. Each is one step of the history
/// and updates the selection.
namespace upstage {

/// Applies the edits, and selects the objects or tiles that they add.
void commitAndSelect(OpenLevel& level, const QString& text, Addition added);

/// Changes the selected objects, if there are any.
void editSelection(OpenLevel& level, const QString& text,
                   const std::function<Edits(const Document&, const QStringList&)>& edits,
                   const QString& mergeKey = {});
void nudgeSelection(OpenLevel& level, Vec3 offset);
void deleteSelection(OpenLevel& level, const QString& text);
void duplicateSelection(OpenLevel& level);
void selectAll(OpenLevel& level);

/// Returns the selected objects as text for the clipboard.
QByteArray copySelection(OpenLevel& level);
/// Pastes with the middle at `ground`, or else where the objects were copied. Returns whether a
/// layer could take them. Throws FileError.
bool paste(OpenLevel& level, const QByteArray& copied, std::optional<Vec3> ground);

/// Returns where a new object of this prop comes to rest over a point of the ground. A picture
/// hangs on the wall that shows there.
Vec3 restingPlace(OpenLevel& level, const Tile& prop, Vec3 ground);
/// Returns the edits that add one object, and its id. The result is empty if no layer can take it.
Addition newObject(OpenLevel& level, const Tile& prop, Vec3 position);
void placeObject(OpenLevel& level, const QString& reference, Vec3 ground);
/// Returns the edits that add a copy of the picked prefab, and its ids. The result may be empty.
Addition newPrefabCopy(OpenLevel& level, Vec3 ground);

/// Returns the grid that suits tiles of this size: that of the current layer or of the level, with
/// cells that are as wide.
TileGrid gridForNewTiles(const OpenLevel& level, QSize tile);
/// Returns the edits that add a tile layer. Its cells suit the brush.
Edits newTileLayer(OpenLevel& level);
/// Returns the edits that leave a layer to paint tiles of this grid in. An empty current layer
/// takes the grid, and so does a level without tiles.
Edits tileLayerFor(OpenLevel& level, const TileGrid& grid);
/// Changes a layer's scrolling. The level's first screen keeps its look when the first layer gets
/// parallax.
void changeScrolling(OpenLevel& level, int layer,
                     const std::function<void(LayerSettings&)>& change);

/// Links the prop set, unless the level already has it. Throws FileError.
void linkPropSet(OpenLevel& level, const QString& path);

/// Moves the origin of each of these props in `sets` to its reference point, where a tile needs it.
/// It changes only unused props of the level's own set, so nothing in a level moves.
void centreUnusedProps(const Document& document, std::vector<PropSet>& sets,
                       const QStringList& references);

/// Returns the paths of the prop sets and images that cannot be found.
QStringList missingFiles(OpenLevel& level);
/// Replaces each missing path by a file of the same name under `folder`, and returns how many it
/// found. Among several files, it takes the one whose path ends most like the old one. Throws
/// FileError.
qsizetype relinkFiles(OpenLevel& level, const QString& folder);

} // namespace upstage
