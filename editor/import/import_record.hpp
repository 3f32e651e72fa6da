#pragma once

#include "formats/level_format.hpp"
#include "import/imported.hpp"

/// The file NAME.import.json records the result of the last import. It is the base of the three-way
/// merge, which tells changes in the other program from changes in Upstage.
namespace upstage {

struct ImportRecord {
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

    QStringList paths() const;
};

/// Reads a level without its prop sets. Throws FileError.
Level readLevelAlone(const QString& path);

QString imageDigest(const QByteArray& bytes);

/// Returns the path of the record, which is beside `output`.
QString recordPathFor(const QString& output);
/// Returns the path of the record of the import that wrote this level. It is empty if there is
/// none.
QString findRecordOf(const QString& levelPath);

/// Reads a record. If it was renamed together with its output, the result has the output's new
/// name. Throws FileError.
ImportRecord readImportRecord(const QString& path);
QByteArray importRecordText(const ImportRecord& record);

} // namespace upstage
