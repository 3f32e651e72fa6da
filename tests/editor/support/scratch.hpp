#pragma once

#include <QImage>
#include <QTemporaryDir>

#include <ostream>

inline std::ostream& operator<<(std::ostream& stream, const QString& text) {
    return stream << '"' << text.toStdString() << '"';
}

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const QString& text, std::ostream* stream) {
    *stream << text;
}

namespace support {

/// A folder for one test. It is removed when the test ends.
class Scratch {
public:
    QString path(const QString& name = {}) const;
    /// These create the folders that they need, and return the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QString write(const QString& name, const QImage& image) const;
    QByteArray read(const QString& name) const;
    /// Copies the folder resources/examples/NAME here, and returns the path of its level.
    QString copyExample(const QString& name) const;

private:
    QTemporaryDir folder_;
};

QImage plainImage(QSize size, QRgb colour);

} // namespace support
