#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/docks/row_model.hpp"
#include "ui/kit/form.hpp"

class QLabel;
class QListView;
class QProgressBar;
class QShortcut;

namespace upstage {

/// The dock with the audit's options and findings. It shows the chosen finding's message and fixes.
class AuditPanel : public LevelPanel {
    Q_OBJECT

public:
    /// The actions start the audit and stop it.
    AuditPanel(Workspace& workspace, const QList<QAction*>& actions);

protected:
    void attach() override;
    void refresh() override;
    void setWalking(bool walking) override;

private:
    AuditSession& session() const { return level()->audit(); }
    QWidget* makeOptions();
    QWidget* makeDetails();
    /// Returns the objects that the actor can be given: the one that it has now, and the selected
    /// one.
    QStringList carryChoices() const;
    QVariant findingCell(int row, int role) const;

    bool syncing_ = false;
    /// These are copies, because the session's lists may change before the views are told.
    QStringList findings_;
    QList<bool> accepted_;
    QStringList fixes_;
    RowModel findingModel_;
    RowModel fixModel_;
    Form* options_ = new Form;
    Form* details_ = new Form;
    QLabel* status_;
    QProgressBar* progress_;
    QListView* findingView_;
    QListView* fixView_;
    QShortcut* clearChoice_;
    QTimer progressTimer_;
};

} // namespace upstage
