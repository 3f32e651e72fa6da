#include "import/planned_files.hpp"

#include "formats/images.hpp"

namespace upstage {

PlannedFiles::PlannedFiles(ImportPlan& plan, QStringList sources, QStringList ownFiles)
    : plan_(plan), sources_(std::move(sources)), ownFiles_(std::move(ownFiles)) {}

void PlannedFiles::add(FileContents file) {
    const QFileInfo stored(file.path);
    if (stored.exists() && std::ranges::any_of(sources_, [&](const QString& source) {
            return QFileInfo(source) == stored;
        })) {
        throw FileError(file.path, QObject::tr("is being imported, and cannot be written over"));
    }
    if (stored.isFile() && readFile(file.path) == file.bytes) {
        return;
    }
    if (stored.exists() && !ownFiles_.contains(file.path)) {
        plan_.obstacles << file.path;
    }
    plan_.files.push_back(std::move(file));
}

QString PlannedFiles::addImage(const QString& path, const QImage& image, const ImportRecord& last) {
    QByteArray bytes = pngBytes(image);
    QString digest = imageDigest(bytes);
    if (const auto earlier = last.images.find(path);
        earlier != last.images.end() && QFileInfo(path).isFile()) {
        if (earlier->second == digest) {
            return digest;
        }
        if (earlier->second == imageDigest(readFile(path))) {
            own(path);
        }
    }
    add({path, std::move(bytes)});
    return digest;
}

} // namespace upstage
