#pragma once

#include "import/aseprite/aseprite_images.hpp"
#include "import/imported.hpp"

#include <QDir>
#include <QHash>
#include <QSet>

#include <functional>

class QPainter;

namespace upstage::ldtk {

/// The keys of the prop sets that are not tilesets.
inline constexpr const char* entitySet = "entities";
inline constexpr const char* valueSet = "values";
inline constexpr const char* backgroundSet = "backgrounds";

/// Collects the props and images of a project. A name identifies its art fully, so each is made
/// once.
class ArtStore {
public:
    ArtStore(QString path, Imported& imported) : path_(std::move(path)), imported_(imported) {}

    /// Adds the prop if it is new, and returns its reference.
    QString prop(const QString& set, const QString& name, const std::function<Art()>& make,
                 const Json::Members& properties = {});

    QString besideProject(const QString& name) const {
        return QFileInfo(path_).dir().filePath(name);
    }
    /// Returns the name that art uses for the image at `path`. That is the path itself or, for an
    /// Aseprite document, the name of an image made from it.
    QString imageFor(const QString& path);
    /// Returns the image, which is null if the file cannot be read.
    const QImage& image(const QString& path);
    /// Returns the pixels of the art's region, or a null image if they are not available.
    QImage pixelsOf(const Art& art);

    /// Returns art with a new image. This is for art that a region of a sheet cannot express.
    Art painted(const QString& name, QSize size, const std::function<void(QPainter&)>& paint);
    Art faded(const QString& name, Art art, int percent);

    /// Counts pieces against a limit, because a few bytes of a file can ask for any number of them.
    /// Throws FileError.
    void countPieces(qint64 pieces);

private:
    QString path_;
    Imported& imported_;
    QSet<QString> references_;
    QHash<QString, std::size_t> sets_;
    std::map<QString, QImage> read_;
    aseprite::DocumentImages documents_{imported_};
    qint64 paintedPixels_ = 0;
    qint64 pieces_ = 0;
};

/// Repeats `pattern` over `area`, with a corner of one copy at `corner`.
void paintRepeated(QPainter& painter, const QImage& pattern, const QRect& area, QPoint corner);

inline QString sizeName(QSize size) {
    return QString::number(size.width()) + u'x' + QString::number(size.height());
}

} // namespace upstage::ldtk
