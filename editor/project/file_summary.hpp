#pragma once

#include <QImage>
#include <QStringList>

namespace upstage {

/// What a list shows of a level or a prop set.
struct FileSummary {
    QImage thumbnail;
    /// The errors and warnings of a level, or the props of a set.
    int count = 0;
    /// Why the file cannot be read, if it cannot.
    QString error;
    /// The files that the summary was made from.
    QStringList inputs;
};

/// Reads the file, and keeps nothing else of it.
FileSummary summarise(const QString& path, QSize thumbnail);

} // namespace upstage
