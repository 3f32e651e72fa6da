#pragma once

#include "formats/files.hpp"
#include "model/level.hpp"

#include <QHash>

namespace upstage {

/// A level or a prop set in canonical form, without opening any other file. Throws FileError.
QByteArray canonicalText(const QString& path);

/// The files of one level and of its prop sets: where they are, and what they held when they were
/// last read or written. Reading and writing throw FileError and then change nothing here.
class LevelFiles {
public:
    /// Empty while the level is untitled.
    const QString& path() const { return path_; }

    /// A prop set whose file is not there is marked missing; one that is broken is an error.
    Level load(const QString& path);
    /// Reads a set that is about to join the level, so that it is written only if it is changed.
    /// Its key is its file's stem.
    PropSet loadSet(const QString& path);

    /// Writes the files whose contents differ from what was read, and no others. A set that has no
    /// file yet gets one beside the level.
    void save(const Level& level, const QString& path);

    /// The files, missing prop sets included, that are no longer as they were read or written.
    QStringList changedOnDisk() const;
    /// Those of them that `save` would write over.
    QStringList conflicts(const Level& level, const QString& path) const;
    /// Those of them in which `level` has unsaved edits, which `reload` would replace.
    QStringList editedAndChanged(const Level& level) const;
    /// `level` with the files that changed on disk read again, and with its edits to the others.
    Level reload(Level level);

    /// Whether `save` would have anything to write.
    bool differs(const Level& level) const;
    bool isUnchanged(const PropSet& set) const;
    QStringList knownPaths() const { return digests_.keys(); }
    /// Empty for a set that has no file yet.
    QString pathOf(const PropSet& set) const {
        return set.path.isEmpty() ? givenPaths_.value(set.key) : set.path;
    }

private:
    void readLevelFile();
    void readSetFile(PropSet& set);
    QStringList setPaths(const Level& level, const QString& levelPath) const;
    std::vector<FileContents> changedFiles(const Level& level, const QString& path) const;
    bool isLevelUnchanged(const Level& level) const;

    QString path_;
    /// As it is on disk, with only the keys and paths of its sets.
    Level saved_;
    QHash<QString, PropSet> savedSets_;
    /// Of the bytes of each file, and empty for one that was not there.
    QHash<QString, QByteArray> digests_;
    /// The files of the sets that were made in the editor, by key.
    QHash<QString, QString> givenPaths_;
};

} // namespace upstage
