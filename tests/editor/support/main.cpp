#include <QApplication>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <iostream>

int main(int argc, char** argv) {
    // The tests use real windows and real input events, with no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt's file dialog keeps settings of its own.
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(settings.path()));
    // That platform warns about each window that it cannot raise or give size hints.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith("This plugin does not support")) {
            std::cerr << message.toStdString() << '\n';
        }
    });
    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
