#include "export/export_files.hpp"

#include "formats/images.hpp"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSet>

namespace upstage {
namespace {

constexpr int digestDigits = 12;
constexpr int signatureSearchBytes = 256;

/// Returns whether the file exists. Throws if `isOurs` says that no export wrote it.
template <typename IsOurs>
bool isEarlierExport(const QString& path, IsOurs isOurs) {
    const QFileInfo found(path);
    if (!found.exists() && !found.isSymLink()) {
        return false;
    }
    if (QFile file(path); found.isFile() && file.open(QIODevice::ReadOnly) && isOurs(file)) {
        return true;
    }
    throw FileError(path, QObject::tr("is in the way, and is not as an export left it; move it, or "
                                      "export to another folder"));
}

QString imageName(const QString& prefix, const QByteArray& bytes) {
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    return prefix + u'.' + QString::fromLatin1(digest.left(digestDigits)) + ".png";
}

/// Removes the images that an export with this prefix wrote, unless `isNeeded` accepts them.
template <typename IsNeeded>
void removeImages(const QDir& folder, const QString& prefix, IsNeeded isNeeded) {
    const qsizetype length = imageName(prefix, {}).size();
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::Files | QDir::Hidden | QDir::NoSymLinks)) {
        const QString name = entry.fileName();
        QFile file(entry.filePath());
        if (name.size() == length && name.startsWith(prefix) && !isNeeded(entry) &&
            file.open(QIODevice::ReadOnly) && imageName(prefix, file.readAll()) == name) {
            // An image that cannot be removed now does no harm, and the next export tries again.
            file.remove();
        }
    }
}

} // namespace

QByteArray SharedImages::bytesOf(const QImage& image) {
    const QByteArray key =
        QByteArray::number(image.width()) +
        QCryptographicHash::hash(QByteArrayView(image.constBits(), image.sizeInBytes()),
                                 QCryptographicHash::Md5);
    if (const std::scoped_lock lock(mutex_); files_.contains(key)) {
        return files_.value(key);
    }
    const QByteArray bytes = pngBytes(image);
    const std::scoped_lock lock(mutex_);
    return files_[key] = bytes;
}

void SharedImages::removeUnused(const QString& folder, const QStringList& endings) const {
    static const QRegularExpression named(QStringLiteral(R"(\.([0-9a-f]{12})\.png)"));
    QSet<QString> digests;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files)) {
        if (std::ranges::any_of(endings, [&](const QString& ending) {
                return entry.fileName().endsWith(ending);
            })) {
            QFile file(entry.filePath());
            if (!file.open(QIODevice::ReadOnly)) {
                return; // It may name any of the images.
            }
            while (!file.atEnd()) {
                const QByteArray line = file.readLine();
                const QString text = line.contains(".png") ? QString::fromUtf8(line) : QString();
                for (const QRegularExpressionMatch& match : named.globalMatch(text)) {
                    digests.insert(match.captured(1));
                }
            }
        }
    }
    removeImages(folder, prefix_, [&](const QFileInfo& image) {
        return digests.contains(image.completeBaseName().right(digestDigits));
    });
}

QString ExportFiles::addImage(QImage image) {
    // Qt would write the screen's resolution, which differs from one machine to the next.
    constexpr int dotsPerMetre = 3780;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    const QByteArray bytes = shared_ != nullptr ? shared_->bytesOf(image) : pngBytes(image);
    QString name = imageName(shared_ != nullptr ? shared_->prefix() : mainName_, bytes);
    images_[name] = bytes;
    return name;
}

std::vector<FileContents> ExportFiles::missingImages(const QDir& folder) const {
    std::vector<FileContents> files;
    for (const auto& image : images_) {
        const QString path = folder.filePath(image.first);
        const auto isEqual = [&](QFile& old) {
            return old.read(image.second.size() + 1) == image.second;
        };
        if (!isEarlierExport(path, isEqual)) {
            files.push_back({path, image.second});
        }
    }
    return files;
}

QString ExportFiles::write(const QString& folder) const {
    const std::vector<FileContents> images = missingImages(folder);
    QString path = QDir(folder).filePath(mainName_);
    isEarlierExport(
        path, [&](QFile& old) { return old.read(signatureSearchBytes).contains(signature_); });
    makeFolder(folder);
    if (preparation_) {
        preparation_(path);
    }
    const ByteSource main = [&](const ByteSink& sink) {
        main_(QFileInfo(resolvedPath(path)).dir(), sink);
    };
    // The files are written one at a time, so that after a failure we know which images to remove.
    auto image = images.begin();
    try {
        for (; image != images.end(); ++image) {
            writeFiles({*image});
        }
        if (!fileHolds(path, main)) {
            writeFile(path, main);
        }
    } catch (...) {
        std::for_each(images.begin(), image, [](const auto& done) { QFile::remove(done.path); });
        throw;
    }
    removeStaleImages(folder);
    return path;
}

void ExportFiles::removeStaleImages(const QDir& folder) const {
    QSet<QString> protectedPaths;
    for (const QString& path : protected_) {
        protectedPaths.insert(QFileInfo(path).canonicalFilePath());
    }
    removeImages(folder, mainName_, [&](const QFileInfo& image) {
        return images_.contains(image.fileName()) ||
               protectedPaths.contains(image.canonicalFilePath());
    });
}

} // namespace upstage
