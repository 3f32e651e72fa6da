#include "cli/commands.hpp"

#include "formats/file_error.hpp"

#include <QDir>

namespace upstage {

std::size_t Call::choice(const char* option, std::span<const char* const> words) const {
    QStringList names(words.begin(), words.end());
    if (const qsizetype index = names.indexOf(value(option)); index >= 0) {
        return index;
    }
    const QString last = names.takeLast();
    throw UsageError(QObject::tr("--%1 must be %2 or %3, not “%4”")
                         .arg(QLatin1String(option), names.join(u", "), last, value(option)));
}

int Call::number(const char* option, int low, int high) const {
    bool valid = false;
    const int given = value(option).toInt(&valid);
    if (!valid || given < low || given > high) {
        throw UsageError(QObject::tr("--%1 must be a whole number from %2 to %3, not “%4”")
                             .arg(QLatin1String(option), QString::number(low),
                                  QString::number(high), value(option)));
    }
    return given;
}

QString Call::outputPath(const char* option, const char* ending) const {
    QString path = value(option);
    if (const QFileInfo old(path);
        old.isFile() && old.size() > 0 &&
        !old.suffix().startsWith(QLatin1String(ending), Qt::CaseInsensitive)) {
        throw FileError(path, QObject::tr("is another kind of file, and is not written over"));
    }
    return path;
}

void Call::warn(const QStringList& lines) const {
    for (const QString& line : lines) {
        errors << line << '\n';
    }
}

void Call::warn(const QString& path, const LiveLevel& level, Problem::Severity least) const {
    warn(level.typos);
    for (const auto& problem : level.problems.problems()) {
        if (problem->severity <= least) {
            errors << lineFor(path, *problem);
        }
    }
}

bool Call::warnOfArtErrors(const QString& path, const Prop& prop, ImageCache& images) const {
    const Appearance appearance = Appearance::of(prop, {}, images);
    for (const ArtError& error : appearance.artErrors) {
        errors << lineFor(path, {.severity = Problem::Severity::Error,
                                 .message = prop.name + ": " + error.message});
    }
    return !appearance.artErrors.empty();
}

QString lineFor(const QString& path, const Problem& problem) {
    return QStringLiteral("%1: %2: %3\n")
        .arg(QDir::toNativeSeparators(path),
             QLatin1String(severityWords[static_cast<std::size_t>(problem.severity)]),
             problem.message);
}

} // namespace upstage
