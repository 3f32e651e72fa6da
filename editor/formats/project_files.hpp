#pragma once

#include <QStringList>

/// Finds projects, and the files that belong to them. It opens no file.
namespace upstage {

inline constexpr QStringView projectEnding = u".upstage.json";
inline constexpr QStringView levelEnding = u".level.json";
inline constexpr QStringView propsEnding = u".props.json";

bool isProjectFile(const QString& path);

/// Returns the path of the nearest project at or above the folder of a file, or nothing.
QString findProject(const QString& path);
/// Does the same for a file with any ending.
QString findAtOrAbove(const QString& path, QStringView ending);

/// Each list is sorted.
struct ProjectFiles {
    QStringList levels;
    QStringList sets;
    QStringList records;
    QStringList folders;
};

/// Lists the project's folder and all below it, except for hidden folders, links to folders, and
/// the folders of other projects.
ProjectFiles listProjectFiles(const QString& projectPath);

} // namespace upstage
