#pragma once

#include "ui/window/main_window.hpp"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>

#include <string>

namespace bench {

inline constexpr QSize canvasSize(1920, 1080);

/// Writes a town of 1,000 objects. The rest of `count` forms a larger town beside it, out of view.
QString writeLevelOf(std::size_t count, const QDir& folder);

/// Starts Qt without a display.
class OffscreenApplication {
    bool offscreen_ = qputenv("QT_QPA_PLATFORM", "offscreen");
    int argumentCount_ = 1;
    std::string name_ = "upstage-bench";
    char* arguments_ = name_.data();
    QApplication application_{argumentCount_, &arguments_};
};

/// The whole main window, docks included, around a canvas of 1920 x 1080.
class EditorWindow {
public:
    EditorWindow();

    /// Returns when the window has shown the first picture of the file.
    void open(const QString& path);
    /// Closes the level and its project.
    void close();
    upstage::Canvas& canvas() { return *window_.canvas(); }
    upstage::Workspace& workspace() { return workspace_; }

private:
    QTemporaryDir home_;
    upstage::Workspace workspace_{home_.path(), {}};
    upstage::MainWindow window_{workspace_};
};

} // namespace bench
