#include "cli/command_line.hpp"

#include <QCoreApplication>
#include <QTextStream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    QTextStream errors(stderr);
    const int code = upstage::runCommandLine(QCoreApplication::arguments().mid(1), out, errors);
    out.flush();
    if (out.status() != QTextStream::Ok) {
        errors << QObject::tr("upstage-cli: the output cannot be written\n");
        return upstage::Failure;
    }
    return code;
}
