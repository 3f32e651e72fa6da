#include "formats/letter_case.hpp"

#include <QDir>

#ifdef Q_OS_WIN
#include <io.h>
#endif

namespace upstage {

#ifdef Q_OS_WIN
QString withCaseOnDisk(const QString& path) {
    const QFileInfo file(path);
    if (file.path() == path || file.fileName().isEmpty()) {
        return path.left(1).toUpper() + path.mid(1);
    }
    QString name = file.fileName();
    // Qt has no call for this. Its canonical paths keep the case that they were given.
    const bool isPattern = path.contains(u'*') || path.contains(u'?');
    _wfinddata_t found{};
    if (const auto search = isPattern ? -1 : _wfindfirst(qUtf16Printable(path), &found);
        search != -1) {
        name = QString::fromWCharArray(found.name);
        _findclose(search);
    }
    return QDir(withCaseOnDisk(file.path())).filePath(name);
}
#else
QString withCaseOnDisk(const QString& path) {
    return path;
}
#endif

} // namespace upstage
