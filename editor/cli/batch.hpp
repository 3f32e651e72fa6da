#pragma once

#include "cli/commands.hpp"
#include "formats/file_error.hpp"

#include <functional>

/// Runs a command on many files.
namespace upstage {

/// Shows "3/40" on a terminal, and nothing elsewhere. The line is gone when this is destroyed.
class ProgressLine {
public:
    explicit ProgressLine(QTextStream& stream);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void show(qsizetype done, qsizetype total);
    void clear();

private:
    QTextStream& stream_;
    bool isTerminal_;
    qsizetype length_ = 0;
};

/// Returns the operands, with the levels of each project in its place. Throws FileError.
QStringList levelsOf(const Call& call);

/// Returns whether the call names more than one file, or a project.
bool isBatch(const Call& call);

/// It gets a call whose only operand is the file, and the file's index.
using FileCommand = std::function<ExitCode(const Call& one, std::size_t index)>;

/// Runs `command` for each file, on all cores, and prints their output in order. A file that fails
/// is reported, and the others are still processed. Returns the exit code of each.
std::vector<ExitCode> forEachFile(const Call& call, const QStringList& paths,
                                  const FileCommand& command);

/// Prints one line that sums up a batch, and returns the worst exit code.
ExitCode sumUp(const Call& call, const std::vector<ExitCode>& codes);

} // namespace upstage
