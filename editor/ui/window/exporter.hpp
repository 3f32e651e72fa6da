#pragma once

#include "ui/session/export_choice.hpp"
#include "ui/session/workspace.hpp"

class QMainWindow;
class QToolButton;

namespace upstage {

/// Exports levels from the window. Warnings interrupt only an export that was just set up in the
/// dialog, or one that was asked for and refused. Otherwise they wait behind a button in the status
/// bar.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// It belongs to the window.
    Exporter(Workspace& workspace, QMainWindow& window);

    void chooseAndExport(OpenLevel& level);
    /// As it was last exported, or else as the designer now chooses.
    void repeat(OpenLevel& level);
    void followSave(OpenLevel* level);

    bool exportsOnSave(const OpenLevel& level) const;
    void toggleOnSave(OpenLevel& level);

private:
    /// What came of a level's last export.
    struct Report {
        bool written = false;
        QString outcome;
        ExportWarnings warnings;
    };

    std::optional<ExportChoice> choiceOf(const OpenLevel& level) const;
    void ask(OpenLevel& level, bool onSave);
    /// Gives null if it failed or was cancelled.
    const Report* run(OpenLevel& level, const ExportChoice& choice);
    void showReport(const Report& report);
    void refreshButton();

    Workspace& workspace_;
    QWidget* window_;
    QToolButton* button_;
    std::map<const OpenLevel*, Report> reports_;
};

} // namespace upstage
