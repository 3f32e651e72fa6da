#pragma once

#include <QString>

/// Finds a Godot project, and gives it what an export needs.
namespace upstage {

/// Returns the nearest folder at or above `folder` that has a project, or else `folder` itself.
QString godotProjectFolder(const QString& folder);

/// Gives the project around an export's main file the add-on, unless it has another version of
/// that. Where there is no project, it makes one that shows the export. It replaces no file, and
/// throws FileError.
void prepareGodotProject(const QString& mainFile);

} // namespace upstage
