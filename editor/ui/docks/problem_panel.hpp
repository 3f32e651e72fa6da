#pragma once

#include "ui/docks/cycle_diagram.hpp"
#include "ui/docks/level_panel.hpp"
#include "ui/docks/row_model.hpp"

class QListView;

namespace upstage {

QIcon severityIcon(Problem::Severity severity);

/// Lists the level's problems. It shows the fixes of the selected problem, which the canvas
/// highlights.
class ProblemPanel : public LevelPanel {
    Q_OBJECT

public:
    explicit ProblemPanel(Workspace& workspace);

signals:
    void relinkRequested();

protected:
    void attach() override;
    void refresh() override;
    void setWalking(bool walking) override;

private:
    QVariant problemCell(int row, int role) const;
    /// Returns the text with short names for the objects of the problem, which may be null.
    QString shortened(const QString& text, const Problem* problem) const;
    void showChosen();
    void applyFix(int row);

    ProblemList::Problems problems_;
    /// A fix without edits means relinking, which must first ask for a folder.
    std::vector<Fix> fixes_;
    bool syncing_ = false;
    RowModel problemModel_;
    RowModel fixModel_;
    QListView* problemView_;
    CycleDiagram* diagram_;
    QListView* fixView_;
};

} // namespace upstage
