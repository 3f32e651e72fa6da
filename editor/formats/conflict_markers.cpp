#include "formats/conflict_markers.hpp"

#include "formats/file_error.hpp"

namespace upstage {

void refuseConflictMarkers(const QByteArray& text, const QString& path) {
    for (qsizetype start = 0, line = 1; start < text.size(); ++line) {
        const QByteArrayView rest = QByteArrayView(text).sliced(start);
        if (rest.startsWith("<<<<<<<") || rest.startsWith(">>>>>>>")) {
            throw FileError(path, QObject::tr("a merge conflict has not been resolved"),
                            static_cast<int>(line));
        }
        const qsizetype end = rest.indexOf('\n');
        start = end < 0 ? text.size() : start + end + 1;
    }
}

} // namespace upstage
