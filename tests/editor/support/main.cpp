#include <QApplication>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <iostream>

int main(int argc, char** argv) {
    // Real windows and real input events, with no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt's file dialog keeps settings of its own.
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(settings.path()));
    // That platform complains of each window that it cannot give size hints or raise.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith("This plugin does not support")) {
            std::cerr << message.toStdString() << '\n';
        }
    });
    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
