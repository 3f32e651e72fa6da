#pragma once

#include "formats/files.hpp"

#include <QHash>
#include <QImage>

#include <map>
#include <mutex>
#include <utility>

namespace upstage {

/// The images that the exports of a project's levels have in common. They are named after the
/// project, so equal images are one file. Several threads may use it at once.
class SharedImages {
public:
    explicit SharedImages(QString prefix) : prefix_(std::move(prefix)) {}

    const QString& prefix() const { return prefix_; }

    /// Returns the image as a PNG file. It compresses equal images only once.
    QByteArray bytesOf(const QImage& image);

    /// Removes the images in `folder` that no file with one of these endings names.
    void removeUnused(const QString& folder, const QStringList& endings) const;

private:
    QString prefix_;
    std::mutex mutex_;
    QHash<QByteArray, QByteArray> files_;
};

/// The files of one export: a main file, and the images that it names.
///
/// Each image is named after a digest of its bytes. So new images never overwrite those of the last
/// export, and replacing the main file switches to the new export in one step. The name also proves
/// that an export wrote the image.
class ExportFiles {
public:
    /// `signature` is near the start of every main file of this kind, and of no other file.
    ExportFiles(QString mainName, QByteArray signature, SharedImages* shared = nullptr)
        : mainName_(std::move(mainName)), signature_(std::move(signature)), shared_(shared) {}

    const QString& mainName() const { return mainName_; }
    bool sharesImages() const { return shared_ != nullptr; }

    /// Adds an image and returns its file name.
    QString addImage(QImage image);
    /// Removes the images and returns them by name, for a main file that holds them itself.
    std::map<QString, QByteArray> takeImages() { return std::exchange(images_, {}); }
    /// The main file is made while it is written. Its paths may depend on its folder.
    using MainWriter = std::function<void(const QDir& folder, const ByteSink& sink)>;
    const MainWriter& main() const { return main_; }
    void setMain(MainWriter writer) { main_ = std::move(writer); }
    /// The preparation gives the folder what else the export needs. It gets the main file's path.
    using Preparation = std::function<void(const QString& mainFile)>;
    void setPreparation(Preparation preparation) { preparation_ = std::move(preparation); }
    /// Keeps these files from being deleted, even if an earlier export wrote them.
    void protect(const QStringList& paths) { protected_ += paths; }

    /// Replaces the last export of this name in `folder`, and returns the path of the main file. If
    /// it throws FileError, the last export is unchanged.
    QString write(const QString& folder) const;

private:
    std::vector<FileContents> missingImages(const QDir& folder) const;
    void removeStaleImages(const QDir& folder) const;

    QString mainName_;
    QByteArray signature_;
    SharedImages* shared_;
    MainWriter main_;
    Preparation preparation_;
    std::map<QString, QByteArray> images_;
    QStringList protected_;
};

} // namespace upstage
