#include "cli/commands.hpp"

#include "project/gathering.hpp"

#include <QDir>

#include <algorithm>

namespace upstage {
namespace {

QString describe(const PropDifference& difference) {
    QStringList groups;
    for (const PropDifference::Version& version : difference.versions) {
        QStringList stems;
        std::ranges::transform(version.levels, std::back_inserter(stems), stemOf);
        groups << stems.join(u", ");
    }
    return QObject::tr("“%1/%2” differs between: %3")
        .arg(difference.set, difference.versions.front().prop.name, groups.join(u" | "));
}

VersionChoice versionOf(const PropDifference& difference, const QString& level) {
    for (std::size_t index = 0; index < difference.versions.size(); ++index) {
        if (difference.versions[index].levels.contains(level)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

ExitCode runGather(const Call& call) {
    if (call.has("prefer") && call.has("keep-all")) {
        throw UsageError(QObject::tr("--prefer and --keep-all exclude each other"));
    }
    const QString& path = call.operands.front();
    const QString preferred = call.has("prefer") ? resolvedPath(call.value("prefer")) : QString();
    if (call.has("prefer") && !listProjectFiles(path).levels.contains(preferred)) {
        throw FileError(call.value("prefer"), QObject::tr("is not a level of the project"));
    }
    createProject(path);
    Gathering gathering(path);
    std::vector<VersionChoice> choices;
    for (const PropDifference& difference : gathering.differences()) {
        call.out << describe(difference) << '\n';
        choices.push_back(versionOf(difference, preferred));
    }
    if (!choices.empty() && !call.has("prefer") && !call.has("keep-all")) {
        call.errors << QObject::tr("%1: nothing was merged; choose with --prefer or --keep-all\n")
                           .arg(QDir::toNativeSeparators(path));
        return FoundProblems;
    }
    const auto [before, after] = gathering.setCounts();
    applyRevision(std::move(gathering).finish(choices));
    call.out << QObject::tr("%1: prop sets merged: %2, into %3\n")
                    .arg(QDir::toNativeSeparators(path), QString::number(before),
                         QString::number(after));
    return Success;
}

} // namespace upstage
