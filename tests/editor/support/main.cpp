#include <QApplication>

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    // Real windows and real input events, with no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
