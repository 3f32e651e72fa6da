#pragma once

#include "ui/session/open_level.hpp"

#include <QIcon>

/// Imports give things long ids. Lists and messages show a short name and a picture instead.
namespace upstage {

/// Returns a short name for an object, a tile or a marker. A short id is its own name.
QString shortNameOf(const Document& document, const QString& name);
/// Replaces each of the names in the text.
QString withShortNames(const Document& document, QString text, QStringList names);
/// Returns the art of an object or a tile, or the icon of a marker. It is null for an unknown name.
QIcon pictureOfItem(OpenLevel& level, const QString& name);

} // namespace upstage
