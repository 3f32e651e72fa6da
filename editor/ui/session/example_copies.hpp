#pragma once

#include <QString>

namespace upstage {

/// Installed examples are read-only, or the next installation replaces them, so the editor works
/// on copies. For a file under `examplesFolder` this gives its copy under `copiesFolder`, having
/// copied whatever is not there yet. Any other path comes back as it is, and so do those of a
/// build, whose `examplesFolder` is only a link to the checkout's. Throws FileError.
QString editablePath(const QString& path, const QString& examplesFolder,
                     const QString& copiesFolder);

} // namespace upstage
