#pragma once

#include "formats/level_format.hpp"
#include "import/imported.hpp"

/// The file NAME.import.json records the result of the last import. It is the base of the three-way
/// merge, which tells changes in the other program from changes in Upstage.
namespace upstage {

struct ImportRecord {
    /// The digest of each prop's pixels, by the prop's name.
    using ArtDigests = std::map<QString, QString>;

    struct Entry {
        QString key;
        QString path;
        /// The level has no prop sets.
        Level level;
    };

    QString source;
    /// The file that the import was asked to write.
    QString output;
    /// The prop sets, with the paths that they were written to.
    std::vector<PropSet> sets;
    std::vector<Entry> levels;
    /// The digest of each image that the import made, by path.
    std::map<QString, QString> images;
    /// Sentences that say what could not be imported.
    QStringList notes;
    std::optional<VoxelOptions> voxels;
    /// These keep the choices of this import and of the earlier ones, for the next.
    bool autoDepth = false;
    QStringList graphLayers;

    /// The digest of each file that was read, by path. It is empty for a file that was missing.
    std::map<QString, QString> inputs;
    /// The digests of the tiles of each set, by the set's key.
    std::map<QString, ArtDigests> art;

    QStringList paths() const;
    /// A shared set has a record of its own, which is the base for all maps that use the set.
    bool isOfSharedSet() const { return source == output; }
    /// Returns the files whose change calls for a new import.
    QStringList inputPaths() const;
    /// Returns whether any of them has changed.
    bool isOutdated() const;
};

/// Reads a level without its prop sets. Throws FileError.
Level readLevelAlone(const QString& path);

QString imageDigest(const QByteArray& bytes);

/// Returns the path of the record, which is beside `output`.
QString recordPathFor(const QString& output);
/// Returns the path of the record of the import that wrote this level. It is empty if there is
/// none.
QString findRecordOf(const QString& levelPath);

/// Returns the paths of the records of a level and of the imported art that it links. Throws
/// FileError.
QStringList recordsOf(const QString& levelPath, const std::vector<PropSet>& sets);

/// Reads a record. If it was renamed together with its output, the result has the output's new
/// name. Throws FileError.
ImportRecord readImportRecord(const QString& path);
ImportRecord parseImportRecord(const QByteArray& bytes, const QString& path);
QByteArray importRecordText(const ImportRecord& record);

} // namespace upstage
