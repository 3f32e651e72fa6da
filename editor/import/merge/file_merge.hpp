#pragma once

#include <QByteArray>
#include <QStringList>

namespace upstage {

struct FileMerge {
    /// The merged file three times. Where both sides changed one thing, each has one side's value.
    /// They are equal if there is no conflict.
    QByteArray ours;
    QByteArray base;
    QByteArray theirs;
    /// The places that both sides changed, such as "layers/Main/objects/crate/at".
    QStringList conflicts;
};

/// Merges two edited copies of a level, a prop set, an import record or a project. Objects, tiles,
/// pins and props are matched by what they are, and not by their lines. `base` is empty if both
/// sides added the file. Throws FileError, which names `path`.
FileMerge mergeFiles(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs,
                     const QString& path);

} // namespace upstage
