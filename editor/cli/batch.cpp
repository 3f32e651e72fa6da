#include "cli/batch.hpp"

#include "cli/console.hpp"
#include "formats/project_files.hpp"
#include "formats/project_format.hpp"
#include "project/parallel.hpp"

#include <algorithm>
#include <mutex>

namespace upstage {
namespace {

struct Printed {
    QString out;
    QString errors;
    bool isDone = false;
};

} // namespace

ProgressLine::ProgressLine(QTextStream& stream)
    : stream_(stream), isTerminal_(isTerminal(stream)) {}

void ProgressLine::show(qsizetype done, qsizetype total) {
    if (isTerminal_ && total > 1) {
        const QString text = QStringLiteral("%1/%2").arg(done).arg(total);
        length_ = text.size();
        stream_ << '\r' << text << Qt::flush;
    }
}

void ProgressLine::clear() {
    if (length_ > 0) {
        stream_ << '\r' << QString(std::exchange(length_, 0), u' ') << '\r' << Qt::flush;
    }
}

QStringList levelsOf(const Call& call) {
    QStringList levels;
    Typos typos;
    for (const QString& operand : call.operands) {
        levels += isProjectFile(operand)
                      ? listProjectFiles(loadProject(operand, &typos).path).levels
                      : QStringList{operand};
    }
    call.warn(warningsOf(typos));
    return levels;
}

bool isBatch(const Call& call) {
    return call.operands.size() > 1 || isProjectFile(call.operands.front());
}

std::vector<ExitCode> forEachFile(const Call& call, const QStringList& paths,
                                  const FileCommand& command) {
    std::vector<ExitCode> codes(paths.size(), Failure);
    std::vector<Printed> printed(paths.size());
    std::mutex printing;
    std::size_t next = 0;
    qsizetype done = 0;
    ProgressLine progress(call.errors);
    progress.show(0, paths.size());
    forEachInParallel(codes.size(), [&](std::size_t index) {
        Printed own{.isDone = true};
        QTextStream out(&own.out);
        QTextStream errors(&own.errors);
        try {
            codes[index] =
                command({call.options, {paths[static_cast<qsizetype>(index)]}, out, errors}, index);
        } catch (const FileError& error) {
            errors << error.message() << '\n';
        }
        const std::scoped_lock lock(printing);
        printed[index] = own;
        progress.clear();
        for (; next < printed.size() && printed[next].isDone; ++next) {
            call.errors << std::exchange(printed[next].errors, {}) << Qt::flush;
            call.out << std::exchange(printed[next].out, {}) << Qt::flush;
        }
        progress.show(++done, paths.size());
    });
    return codes;
}

ExitCode sumUp(const Call& call, const std::vector<ExitCode>& codes) {
    if (isBatch(call) || codes.size() > 1) {
        call.errors << QObject::tr("Files: %1. Fine: %2. With problems: %3. Failed: %4.\n")
                           .arg(codes.size())
                           .arg(std::ranges::count(codes, Success))
                           .arg(std::ranges::count(codes, FoundProblems))
                           .arg(std::ranges::count(codes, Failure));
    }
    return codes.empty() ? Success : std::ranges::max(codes);
}

} // namespace upstage
