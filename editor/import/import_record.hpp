#pragma once

#include "formats/level_format.hpp"
#include "import/imported.hpp"

/// NAME.import.json: what a file gave when it was last imported. Comparing with it tells what has
/// since been changed in the other program from what has been changed in Upstage.
namespace upstage {

struct ImportRecord {
    struct Entry {
        QString key;
        QString path;
        /// Without prop sets.
        Level level;
    };

    QString source;
    /// The file that the import was asked to write.
    QString output;
    /// With the paths that they were written to.
    std::vector<PropSet> sets;
    std::vector<Entry> levels;
    /// The digest of each image that the import made, by path.
    std::map<QString, QString> images;
    /// On what could not be carried over.
    QStringList notes;
    std::optional<VoxelOptions> voxels;

    QStringList paths() const;
};

QString imageDigest(const QByteArray& bytes);

/// Beside `output`.
QString recordPathFor(const QString& output);
/// The record of the import that wrote this level, or nothing.
QString findRecordOf(const QString& levelPath);

/// A record that was renamed along with its output names that as it is now. Throws FileError.
ImportRecord readImportRecord(const QString& path);
QByteArray importRecordText(const ImportRecord& record);

} // namespace upstage
