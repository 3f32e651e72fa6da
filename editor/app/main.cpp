#include "formats/installed_files.hpp"
#include "project/parallel.hpp"
#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char** argv) {
    upstage::prepareThreads();
    QApplication application(argc, argv);
    QApplication::setApplicationName("upstage");
    QApplication::setDesktopFileName("upstage");
    QApplication::setApplicationVersion(UPSTAGE_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QObject::tr("A level editor for 2.5D sprite games, with a live, correct draw order."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QObject::tr("A level or a prop set to open, or a map or art to import."),
        "[FILE...]");
    parser.process(application);

    upstage::Workspace workspace(
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
        upstage::installedPath("upstage/examples"));
    upstage::MainWindow window(workspace);
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(parser.positionalArguments()); });
    return QApplication::exec();
}
