#pragma once

#include "formats/files.hpp"

#include <QImage>

#include <map>

namespace upstage {

/// The files of one export: a main file, and the images that it names.
///
/// An image is named after a digest of its bytes. So new images never touch those of the last
/// export, replacing the main file switches from one whole export to the next, and an image's name
/// proves who wrote it.
class ExportFiles {
public:
    /// `signature` is near the start of every main file of this kind, and of no other file.
    ExportFiles(QString mainName, QByteArray signature)
        : mainName_(std::move(mainName)), signature_(std::move(signature)) {}

    /// Gives the name of its file.
    QString addImage(QImage image);
    void setMain(QByteArray bytes) { main_ = std::move(bytes); }
    /// These files are never cleared away, whoever wrote them.
    void protect(const QStringList& paths) { protected_ += paths; }

    /// Replaces the last export of this name in `folder`, and gives the path of the main file.
    /// Throws FileError, and then the folder's files are as they were.
    QString write(const QString& folder) const;

private:
    QString imageName(const QByteArray& bytes) const;
    std::vector<FileContents> changedFiles(const QDir& folder) const;
    void removeStaleImages(const QDir& folder) const;

    QString mainName_;
    QByteArray signature_;
    QByteArray main_;
    std::map<QString, QByteArray> images_;
    QStringList protected_;
};

} // namespace upstage
