#pragma once

#include "import/imported.hpp"

#include <QHash>

namespace upstage::aseprite {

bool isDocument(const QString& path);

/// Tiled and LDtk accept an Aseprite document in place of an image, and show its first frame.
class DocumentImages {
public:
    explicit DocumentImages(Imported& imported) : imported_(imported) {}

    /// Returns the name that art uses for the image at `path`. That is the path itself or, for a
    /// document that can be read, the name of an image that is added to the import.
    QString imageFor(const QString& path);

private:
    Imported& imported_;
    QHash<QString, QString> names_;
    qint64 pixels_ = 0;
};

} // namespace upstage::aseprite
