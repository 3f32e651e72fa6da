#pragma once

#include "ui/prop_editor/art_view.hpp"
#include "ui/prop_editor/mode_panel.hpp"
#include "ui/prop_editor/timeline.hpp"

class QActionGroup;
class QStackedWidget;
class QToolBar;

namespace upstage::prop_editor {

/// All that the prop editor's window holds: the modes, the picture and the panels.
class PropEditorWidget : public QWidget {
    Q_OBJECT

public:
    PropEditorWidget(PropSession& session, PreviewLevel& preview, QUndoStack& history);

    /// For a prop that has just been opened.
    void resetForNewProp();
    /// Stops whatever is playing or half done.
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
    /// Why the last edit was refused. It shows until the next is made or begun.
    QString refusalMessage_;
};

} // namespace upstage::prop_editor
