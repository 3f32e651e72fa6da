#include "import/imported.hpp"

#include "model/names.hpp"

namespace upstage {

QString Imported::addImage(const QString& stem, QImage image) {
    if (image.isNull()) {
        image = QImage(1, 1, QImage::Format_ARGB32);
        image.fill(0);
    }
    const auto isTaken = [&](const QString& name) { return images.contains(name + ".png"); };
    QString file =
        unusedName(QString(stem).replace(u'/', u'_').replace(u'\\', u'_'), isTaken) + ".png";
    images[file] = std::move(image);
    return file;
}

} // namespace upstage
