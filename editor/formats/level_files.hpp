#pragma once

#include "formats/files.hpp"
#include "model/level.hpp"
#include "model/set_paths.hpp"

#include <QHash>

namespace upstage {

/// A level or a prop set in canonical form, without opening any other file. Throws FileError.
QByteArray canonicalText(const QString& path);

/// The files of one level and of its prop sets: where they are, and what they held when they were
/// last read or written. Reading and writing throw FileError and then change nothing here.
class LevelFiles {
public:
    /// By path, of the bytes of each file, and empty for one that was not there.
    using Digests = QHash<QString, QByteArray>;

    /// What a save did besides writing each file in its place.
    struct SaveResult {
        /// Copies of what another program had put in the files that were overwritten.
        QStringList backups;
        /// The new files, beside the level, of prop sets that could not be written in their place.
        QStringList movedSets;
        /// The caller must apply these to its level, so that each set has the path of its file.
        std::vector<SetPathChange> pathChanges;
    };

    /// Empty while the level is untitled.
    const QString& path() const { return path_; }

    /// A prop set whose file is not there is marked missing; one that is broken is an error.
    /// A save that was cut short is finished first.
    Level load(const QString& path);
    /// Reads a set that is about to join the level, so that it is written only if it is changed.
    /// Its key is its file's stem. One that is known already is as it was last read or written.
    PropSet loadSet(const QString& path);

    /// Writes the files whose contents differ from what was read, and no others, all or none. A set
    /// that has no file yet gets one beside the level. So does, if `path` is a new one, a set that
    /// cannot be written in its place.
    SaveResult save(const Level& level, const QString& path);

    /// The files, missing prop sets included, that are no longer as they were read or written.
    QStringList changedOnDisk() const;
    /// The files in which `save` would write over contents that it has not seen.
    QStringList conflicts(const Level& level, const QString& path) const;
    /// The changed files in which `level` has unsaved edits, which `reload` would replace.
    QStringList editedAndChanged(const Level& level) const;
    /// `level` with the files that changed on disk read again, and with its edits to the others.
    Level reload(Level level);

    /// Whether `save` would have anything to write.
    bool differs(const Level& level) const;
    bool isUnchanged(const PropSet& set) const;
    /// Whether the set's file holds less than the set: it was edited, or the file is gone or
    /// broken.
    bool needsWriting(const PropSet& set) const;
    const Digests& digests() const { return digests_; }
    /// For edits that were made to earlier contents of these files.
    void rebase(const Digests& earlier) { digests_.insert(earlier); }
    QStringList knownPaths() const { return digests_.keys(); }
    static QString pathOf(const PropSet& set) { return set.path; }

private:
    void readLevelFile();
    void readSetFile(PropSet& set);
    PropSet readSet(const QString& path);
    QStringList chooseSetPaths(const Level& level, const QString& levelPath) const;
    std::vector<FileContents> changedFiles(const Level& level, const QString& path,
                                           const QStringList& paths) const;
    bool overwritesUnseen(const FileContents& file, const QString& levelPath) const;
    bool isLevelUnchanged(const Level& level) const;

    QString path_;
    /// As it is on disk, with only the keys and paths of its sets.
    Level saved_;
    QHash<QString, PropSet> savedSets_;
    Digests digests_;
    /// The files that saves have created for new sets, by key. If such a set is undone and made
    /// again, it reuses the file and leaves no stray one behind.
    QHash<QString, QString> createdFiles_;
};

} // namespace upstage
