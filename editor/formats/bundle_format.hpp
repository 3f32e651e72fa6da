#pragma once

#include "model/level.hpp"

#include <QHash>

/// A bundle is a level with its prop sets in one text, with absolute paths. The clipboard and
/// autosaves use it.
namespace upstage {

struct Bundle {
    /// The level's own file, if it has one.
    QString path;
    Level level;
    /// The digests of the files that the edits were based on, by path.
    QHash<QString, QByteArray> basis;
};

QByteArray bundleText(const Bundle& bundle);
/// Reads a bundle. Throws a FileError that names `source`.
Bundle parseBundle(const QByteArray& text, const QString& source);

} // namespace upstage
