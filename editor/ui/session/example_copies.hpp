#pragma once

#include <QString>

/// Installed examples are read-only, or the next installation replaces them, so the editor works on
/// copies.
namespace upstage {

/// Returns the copy under `copiesFolder` of a file under `examplesFolder`, and first copies any
/// files that are missing there. Any other path is returned unchanged. That includes the examples
/// of a build, whose `examplesFolder` is only a link to the checkout. Throws FileError.
QString editablePath(const QString& path, const QString& examplesFolder,
                     const QString& copiesFolder);

} // namespace upstage
