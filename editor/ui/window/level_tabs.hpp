#pragma once

#include "ui/canvas/canvas.hpp"

#include <QTabWidget>

/// The tabs in the middle of the main window.
namespace upstage {

/// Shows a canvas for each open level.
class LevelTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit LevelTabs(Workspace& workspace);

    /// Returns the canvas of the current level, or null.
    Canvas* canvas() const { return qobject_cast<Canvas*>(currentWidget()); }
    Canvas* canvasOf(const OpenLevel* level) const;
    /// Opens the current level's prop editor on this prop, if the level has it.
    void editProp(const QString& reference);
    /// Opens the current level's gallery of proposed shapes.
    void reviewShapes();

    void saveSession();
    /// Opens the levels of the last session through `open`, and restores the view of each.
    void restoreSession(const std::function<OpenLevel*(const QString&)>& open);

signals:
    void canvasAdded(upstage::Canvas* canvas);
    void closeRequested(upstage::OpenLevel* level);
    void titlesChanged();

private:
    Canvas* canvasAt(int index) const { return qobject_cast<Canvas*>(widget(index)); }
    void addLevel(OpenLevel* level);
    void showTitles();

    Workspace& workspace_;
};

} // namespace upstage
