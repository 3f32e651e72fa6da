#pragma once

#include "model/prop_edits.hpp"
#include "ui/session/open_level.hpp"

/// What the designer can do to an open level that takes more than one edit: each is a step of its
/// history, and leaves the right things selected.
namespace upstage {

/// Changes the selected objects, if there are any.
void editSelection(OpenLevel& level, const QString& text,
                   const std::function<Edits(const Document&, const QStringList&)>& edits,
                   const QString& mergeKey = {});
void nudgeSelection(OpenLevel& level, Vec3 offset);
void duplicateSelection(OpenLevel& level);
void selectAll(OpenLevel& level);

/// For the clipboard.
QByteArray copySelection(OpenLevel& level);
/// With its middle at `ground`, or else where it was copied. Says whether a layer could take it.
/// Throws FileError.
bool paste(OpenLevel& level, const QByteArray& copied, std::optional<Vec3> ground);

/// Where a new object of this prop comes to rest over a point of the ground.
Vec3 restingPlace(OpenLevel& level, const Tile& prop, Vec3 ground);
/// The edits that add one object, and its id. Nothing if no layer can take it.
Addition newObject(OpenLevel& level, const Tile& prop, Vec3 position);
void placeObject(OpenLevel& level, const QString& reference, Vec3 ground);

/// The props become the brush. Gives their references. Throws FileError.
QStringList addImages(OpenLevel& level, const QStringList& paths);
/// Throws FileError.
void linkPropSet(OpenLevel& level, const QString& path);

/// Moves the origin of each of these props in `sets` to its reference point, where a tile needs it,
/// if that can move nothing: the prop is the level's own, and is not in use yet.
void centreUnusedProps(const Document& document, std::vector<PropSet>& sets,
                       const QStringList& references);

/// The paths of the prop sets and images that cannot be found.
QStringList missingFiles(OpenLevel& level);
/// Points each of those at the file of its name under `folder`, where there is one, and gives how
/// many. Of several, it takes the one whose path ends most like the old one. Throws FileError.
qsizetype relinkFiles(OpenLevel& level, const QString& folder);

} // namespace upstage
