#pragma once

#include "formats/files.hpp"
#include "formats/typos.hpp"
#include "model/level.hpp"
#include "model/set_paths.hpp"

#include <QHash>

/// Loads, saves and reloads a level with its prop sets.
namespace upstage {

/// Returns a level, a prop set or a project in canonical form, without opening any other file.
/// Throws FileError.
QByteArray canonicalText(const QString& path);

/// These convert between a level or a prop set and the text of its file at `path`. A level has only
/// the keys and paths of its sets. Parsing throws FileError.
Level parseLevel(const QByteArray& bytes, const QString& path, Typos* typos = nullptr);
PropSet parsePropSet(const QByteArray& bytes, const QString& path, Typos* typos = nullptr);
QByteArray levelText(const Level& level, const QString& path);
QByteArray propSetText(PropSet set, const QString& path);

/// Reads and writes one level and its prop sets, and remembers what each file held at that time. A
/// failure throws FileError and leaves this object unchanged.
class LevelFiles {
public:
    /// The digest of each file, by path. It is empty for a file that was missing.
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

    /// Returns the level's file. It is empty while the level is untitled.
    const QString& path() const { return path_; }

    /// Reads a level and its sets, after it has finished any interrupted save. A set without a file
    /// is marked missing. A broken set is an error.
    Level load(const QString& path);
    /// Reads a set that is about to join the level, so that it is written only if it changes. Its
    /// key is the stem of its file. A known set is returned as it was last read or written.
    PropSet loadSet(const QString& path);

    /// Writes only the files that have changed, and writes all of them or none. A set without a
    /// file gets one beside the level. If `path` is new, so does a set that cannot be written in
    /// its place.
    SaveResult save(const Level& level, const QString& path);

    /// Returns the files, missing prop sets included, that are no longer as they were read or
    /// written.
    QStringList changedOnDisk() const;
    /// Returns the files in which `save` would overwrite contents that were never read.
    QStringList conflicts(const Level& level, const QString& path) const;
    /// Returns the changed files in which `level` has unsaved edits, which `reload` would replace.
    QStringList editedAndChanged(const Level& level) const;
    /// Returns `level` with the changed files read again. It keeps the edits to the other files.
    Level reload(Level level);

    /// Returns whether `save` would have anything to write.
    bool differs(const Level& level) const;
    bool isUnchanged(const PropSet& set) const;
    /// Returns whether the set was edited, or its file is gone or broken.
    bool needsWriting(const PropSet& set) const;
    const Digests& digests() const { return digests_; }
    /// Records that the edits were based on earlier contents of these files.
    void rebase(const Digests& earlier) { digests_.insert(earlier); }
    /// Records that a set's file is as another open level has last read or written it.
    /// Returns whether that is news.
    bool takeSavedSet(const LevelFiles& other, const QString& path);
    QStringList knownPaths() const { return digests_.keys(); }
    /// Returns a warning for each key that was read and looks like a typing mistake.
    QStringList typos() const { return warningsOf(typos_); }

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
    /// The level as it is on disk, with only the keys and paths of its sets.
    Level saved_;
    QHash<QString, PropSet> savedSets_;
    Digests digests_;
    Typos typos_;
    /// The files that saves have created for new sets, by key. If such a set is undone and made
    /// again, it reuses the file and leaves no stray one behind.
    QHash<QString, QString> createdFiles_;
};

} // namespace upstage
