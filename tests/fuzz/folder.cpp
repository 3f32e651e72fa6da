#include "fuzz/folder.hpp"

#include "formats/images.hpp"
#include "fuzz/fuzzer.hpp"

#include <QCoreApplication>
#include <QImageReader>
#include <QRegularExpression>

#include <fcntl.h>

#include <cerrno>
#include <cstdarg>

namespace fuzz {
namespace {

/// Empty between inputs.
QString confinedTo;

bool isAllowed(const QString& path) {
    return confinedTo.isEmpty() || (QDir::cleanPath(path) + u'/').startsWith(confinedTo);
}

QByteArray artBytes() {
    QImage art(12, 8, QImage::Format_ARGB32);
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < art.width(); ++x) {
            art.setPixel(x, y, x % 4 + y % 4 == 0 ? 0 : qRgb(x * 20, y * 30, 0));
        }
    }
    return upstage::pngBytes(art);
}

/// Qt opens its plugins when it first needs them, which must be before it is confined.
void startQt() {
    static int count = 0;
    static const QCoreApplication application(count, nullptr);
    QImageReader::supportedImageFormats();
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
}

} // namespace

Folder::Folder() : root_(QDir(folder_.path()).canonicalPath() + u'/') {
    [[maybe_unused]] static const bool started = (startQt(), true);
    static const QByteArray art = artBytes();
    static const QByteArray heights =
        upstage::pngBytes(upstage::heightsImage({{2, 2}, {0, 4, 8, 8}}));
    require(folder_.isValid(), "there is a scratch folder");
    confinedTo = root_;
    require(!QFile(UPSTAGE_SOURCE_DIR "/CMakeLists.txt").open(QIODevice::ReadOnly),
            "Qt opens files through open64");
    write({path("a.png"), art});
    write({path("a.height.png"), heights});
}

Folder::~Folder() {
    confinedTo.clear();
}

void Folder::write(const upstage::FileContents& file) const {
    require(QDir::cleanPath(file.path).startsWith(root_),
            "files are written where they are wanted");
    QDir().mkpath(QFileInfo(file.path).path());
    QFile out(file.path);
    if (!out.open(QIODevice::WriteOnly) || out.write(file.bytes) != file.bytes.size()) {
        throw upstage::FileError(file.path, out.errorString());
    }
}

QString Folder::unpack(std::string_view input) const {
    static const QRegularExpression heading(R"((?:^|\n)==> (\w[\w.-]{0,60}) <==\n)");
    // In Latin-1 each byte is one character.
    const QString text = QString::fromLatin1(input.data(), std::ssize(input));
    QString first;
    auto headings = heading.globalMatch(text);
    for (int count = 0; count < 16 && headings.hasNext(); ++count) {
        const QRegularExpressionMatch match = headings.next();
        const qsizetype end =
            headings.hasNext() ? headings.peekNext().capturedStart() : text.size();
        write({path(match.captured(1)),
               text.sliced(match.capturedEnd(), end - match.capturedEnd()).toLatin1()});
        if (first.isEmpty()) {
            first = path(match.captured(1));
        }
    }
    return first;
}

} // namespace fuzz

// Takes the place of the C library's function, through which Qt opens every file.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): those names are reserved.
extern "C" int open64(const char* path, int flags, ...) {
    if (!fuzz::isAllowed(QFile::decodeName(path))) {
        errno = EACCES;
        return -1;
    }
    std::va_list rest;
    va_start(rest, flags);
    const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = creates ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return openat(AT_FDCWD, path, flags, mode);
}
