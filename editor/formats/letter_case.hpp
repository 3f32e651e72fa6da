#pragma once

#include <QString>

namespace upstage {

/// Returns a clean, absolute path with the letter case that the disk has, as far as it exists.
/// Windows opens a file by any case, so there only this makes two paths of one file equal. On other
/// systems it returns the path as it is.
QString withCaseOnDisk(const QString& path);

} // namespace upstage
