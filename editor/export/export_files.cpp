#include "export/export_files.hpp"

#include "formats/images.hpp"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSet>

namespace upstage {
namespace {

constexpr int digestDigits = 12;
constexpr int signatureSearchBytes = 256;

/// Returns the file's contents, or nothing if it does not exist. Throws if `isOurs` says that no
/// export wrote it.
template <typename IsOurs>
std::optional<QByteArray> earlierExport(const QString& path, IsOurs isOurs) {
    const QFileInfo file(path);
    if (!file.exists() && !file.isSymLink()) {
        return std::nullopt;
    }
    if (file.isFile()) {
        if (QByteArray bytes = readFile(path); isOurs(bytes)) {
            return bytes;
        }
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
            const QString text = QString::fromUtf8(readFile(entry.filePath()));
            for (const QRegularExpressionMatch& match : named.globalMatch(text)) {
                digests.insert(match.captured(1));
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
    if (bytes.isEmpty()) {
        throw FileError(mainName_, QObject::tr("there is not enough memory for its images"));
    }
    images_[name] = bytes;
    return name;
}

std::vector<FileContents> ExportFiles::changedFiles(const QDir& folder) const {
    std::vector<FileContents> files;
    for (const auto& image : images_) {
        const QString path = folder.filePath(image.first);
        if (!earlierExport(path, [&](const QByteArray& old) { return old == image.second; })) {
            files.push_back({path, image.second});
        }
    }
    const QString path = folder.filePath(mainName_);
    const auto isSigned = [&](const QByteArray& old) {
        return old.left(signatureSearchBytes).contains(signature_);
    };
    if (earlierExport(path, isSigned) != main_) {
        files.push_back({path, main_});
    }
    return files;
}

QString ExportFiles::write(const QString& folder) const {
    // Without its signature, the next export would refuse to replace the main file.
    Q_ASSERT(main_.left(signatureSearchBytes).contains(signature_));
    const std::vector<FileContents> files = changedFiles(folder);
    makeFolder(folder);
    // The files are written one at a time, so that after a failure we know which images to remove.
    for (auto file = files.begin(); file != files.end(); ++file) {
        try {
            writeFiles({*file});
        } catch (const FileError&) {
            std::for_each(files.begin(), file, [](const auto& done) { QFile::remove(done.path); });
            throw;
        }
    }
    removeStaleImages(folder);
    return QDir(folder).filePath(mainName_);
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
