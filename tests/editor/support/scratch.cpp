#include "editor/support/scratch.hpp"

#include "formats/files.hpp"
#include "formats/images.hpp"

#include <QDirIterator>

namespace support {

QString Scratch::path(const QString& name) const {
    return QDir::cleanPath(QDir(folder_.path()).canonicalPath() + u'/' + name);
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    upstage::writeFiles({{path(name), bytes}});
    return path(name);
}

QString Scratch::write(const QString& name, const QImage& image) const {
    return write(name, upstage::pngBytes(image));
}

QByteArray Scratch::read(const QString& name) const {
    return upstage::readFile(path(name));
}

QString Scratch::copyExample(const QString& name) const {
    const QDir examples(UPSTAGE_SOURCE_DIR "/resources/examples");
    for (QDirIterator file(examples.filePath(name), QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString source = file.next();
        write(examples.relativeFilePath(source), upstage::readFile(source));
    }
    return path(QStringLiteral("%1/%1.level.json").arg(name));
}

QImage plainImage(QSize size, QRgb colour) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

} // namespace support
