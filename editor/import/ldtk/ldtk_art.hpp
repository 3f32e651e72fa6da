#pragma once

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

/// Gathers the props and images of a project. A name says all about its art, so each is made once.
class ArtStore {
public:
    ArtStore(QString path, Imported& imported) : path_(std::move(path)), imported_(imported) {}

    /// Gives the prop's reference.
    QString prop(const QString& set, const QString& name, const std::function<Art()>& make,
                 const Json::Members& properties = {});

    QString besideProject(const QString& name) const {
        return QFileInfo(path_).dir().filePath(name);
    }
    /// What art calls the image at `path`: that path, or for an Aseprite document, the name of a
    /// picture made from it.
    QString imageFor(const QString& path);
    /// Null if the file cannot be read.
    const QImage& image(const QString& path);
    /// The pixels of its region. Null if there are none to be had.
    QImage pixelsOf(const Art& art);

    /// Art with an image of its own, for what a piece of a sheet cannot express.
    Art painted(const QString& name, QSize size, const std::function<void(QPainter&)>& paint);
    Art faded(const QString& name, Art art, int percent);

    /// Counts things that a few bytes of the file can ask for any number of. Throws FileError.
    void countPieces(qint64 pieces);

private:
    QString path_;
    Imported& imported_;
    QSet<QString> references_;
    QHash<QString, std::size_t> sets_;
    std::map<QString, QImage> read_;
    QHash<QString, QString> flattened_;
    qint64 paintedPixels_ = 0;
    qint64 pieces_ = 0;
};

/// Repeats `pattern` over `area`, with a corner of one copy at `corner`.
void paintRepeated(QPainter& painter, const QImage& pattern, const QRect& area, QPoint corner);

inline QString sizeName(QSize size) {
    return QString::number(size.width()) + u'x' + QString::number(size.height());
}

} // namespace upstage::ldtk
