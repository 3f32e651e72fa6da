#pragma once

#include "ui/prop_editor/art_view.hpp"
#include "ui/prop_editor/mode_panel.hpp"
#include "ui/prop_editor/timeline.hpp"

class QActionGroup;
class QStackedWidget;
class QToolBar;

namespace upstage::prop_editor {

/// The contents of the prop editor's window: the mode buttons, the picture and the panels.
class PropEditorWidget : public QWidget {
    Q_OBJECT

public:
    PropEditorWidget(PropSession& session, PreviewLevel& preview, QUndoStack& history);

    /// Resets the view and the test character after a prop is opened.
    void resetForNewProp();
    /// Stops the animation and cancels the action in progress.
    void stopActivity();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildLayout();
    void addMode(const char* name, const QString& text, const QString& iconName, ModePanel* panel);
    void addCommands(QUndoStack& history);
    void enterMode(int mode);
    PropTool& tool() const;
    void showHint();

    PropSession& session_;
    PreviewLevel& preview_;
    QToolBar* bar_;
    QActionGroup* modes_;
    ArtView* view_;
    Timeline* timeline_;
    QStackedWidget* pages_;
    QLabel* warning_;
    QLabel* message_;
    std::vector<ModePanel*> panels_;
    /// The reason why the last edit was refused. It shows until the next edit starts.
    QString refusalMessage_;
};

} // namespace upstage::prop_editor
