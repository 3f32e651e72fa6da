#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "project/parallel.hpp"

#include <QCoreApplication>
#include <QTextStream>

#include <cstdio>
#include <cstdlib>
#include <exception>

namespace {

[[noreturn]] void exitForLackOfMemory() {
    std::fputs("upstage-cli: there is not enough memory\n", stderr);
    std::_Exit(upstage::Failure);
}

/// Qt converts large images on a pool of threads. If it cannot start one, it says so and then waits
/// for that thread forever.
void printQtMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (message.contains(u"Thread creation error")) {
        exitForLackOfMemory();
    }
    std::fprintf(stderr, "%s\n", qUtf8Printable(qFormatLogMessage(type, context, message)));
}

/// Reports a lack of memory. Qt's containers grow in functions that may not throw, so no `catch`
/// sees that error.
[[noreturn]] void terminateWithMessage() {
    try {
        if (std::current_exception()) {
            throw;
        }
    } catch (const std::bad_alloc&) {
        exitForLackOfMemory();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "upstage-cli: %s\n", error.what());
    }
    std::abort();
}

} // namespace

int main(int argc, char** argv) {
    upstage::prepareThreads();
    std::set_terminate(terminateWithMessage);
    qInstallMessageHandler(printQtMessage);
    const QCoreApplication application(argc, argv);
    upstage::StandardFile outFile(stdout);
    upstage::StandardFile errorFile(stderr);
    QTextStream out(&outFile);
    QTextStream errors(&errorFile);
    const int code = upstage::runCommandLine(QCoreApplication::arguments().mid(1), out, errors);
    out.flush();
    if (out.status() != QTextStream::Ok) {
        errors << QObject::tr("upstage-cli: the output cannot be written\n");
        return upstage::Failure;
    }
    return code;
}
