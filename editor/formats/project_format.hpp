#pragma once

#include "formats/typos.hpp"
#include "model/project.hpp"

#include <QByteArray>

/// Reads and writes NAME.upstage.json. docs/formats.md describes the format.
namespace upstage {

inline constexpr const char* projectFormat = "upstage-project";
inline constexpr int projectVersion = 1;

/// These throw FileError.
Project parseProject(const QByteArray& bytes, const QString& path, Typos* typos = nullptr);
Project loadProject(const QString& path, Typos* typos = nullptr);

/// Returns the nearest project at or above the folder of a file, which need not exist. Throws
/// FileError.
std::optional<Project> projectOf(const QString& path);

QByteArray projectText(const Project& project);

} // namespace upstage
