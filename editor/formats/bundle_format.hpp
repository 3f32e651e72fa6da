#pragma once

#include "model/level.hpp"

#include <QHash>

/// A level with its prop sets in one text, all paths absolute. It is what the clipboard and an
/// autosave hold.
namespace upstage {

struct Bundle {
    /// The level's own file, if it has one.
    QString path;
    Level level;
    /// By path, the digests of the files on which its edits were made.
    QHash<QString, QByteArray> basis;
};

QByteArray bundleText(const Bundle& bundle);
/// Throws FileError, which names `source`.
Bundle parseBundle(const QByteArray& text, const QString& source);

} // namespace upstage
