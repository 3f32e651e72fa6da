#include "import/aseprite/aseprite_images.hpp"

#include "formats/files.hpp"
#include "import/aseprite/aseprite_painting.hpp"
#include "import/unread_keys.hpp"
#include "model/limits.hpp"

#include <QFileInfo>

namespace upstage::aseprite {

bool isDocument(const QString& path) {
    return QStringList{"ase", "aseprite"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString DocumentImages::imageFor(const QString& path) {
    if (!isDocument(path) || !QFileInfo::exists(path)) {
        return path;
    }
    if (!names_.contains(path)) {
        imported_.inputs << path;
        names_[path] = path;
        try {
            const Document document = readDocument(path);
            pixels_ += qint64{document.canvas.width()} * document.canvas.height();
            if (pixels_ > maxImagePixels) {
                throw FileError(path, QObject::tr("with the other documents, it is too large"));
            }
            FramePainter painter(document);
            names_[path] = imported_.addImage("flat-" + stemOf(path),
                                              painter.paint(0, QRect({}, document.canvas)));
            painter.noteInexactLayers(imported_);
            noteUnread(path, document.unread, imported_);
        } catch (const FileError& error) {
            imported_.note(error.message());
        }
    }
    return names_[path];
}

} // namespace upstage::aseprite
