#pragma once

#include "ui/session/export_choice.hpp"
#include "ui/session/workspace.hpp"

class QMainWindow;
class QToolButton;

namespace upstage {

/// Exports levels from the window. Warnings open a dialog only if the user has just set up the
/// export, or asked for an export that they stopped. Otherwise a button in the status bar shows
/// them.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// The window owns the exporter.
    Exporter(Workspace& workspace, QMainWindow& window);

    void chooseAndExport(OpenLevel& level);
    /// Repeats the level's last export. If there was none, it opens the export dialog.
    void repeat(OpenLevel& level);
    /// Exports a level that was just saved, if it is set to export on every save.
    void followSave(OpenLevel* level);

    bool exportsOnSave(const OpenLevel& level) const;
    void toggleOnSave(OpenLevel& level);

private:
    /// The outcome of a level's last export.
    struct Report {
        bool written = false;
        QString outcome;
        ExportWarnings warnings;
    };

    std::optional<ExportChoice> choiceOf(const OpenLevel& level) const;
    void ask(OpenLevel& level, bool onSave);
    /// Exports the level and returns the report, or null if it failed or was cancelled.
    const Report* run(OpenLevel& level, const ExportChoice& choice);
    void showReport(const Report& report);
    void refreshButton();

    Workspace& workspace_;
    QWidget* window_;
    QToolButton* button_;
    std::map<const OpenLevel*, Report> reports_;
};

} // namespace upstage
