#include "ui/window/exporter.hpp"

#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/messages.hpp"
#include "ui/dialogs/progress.hpp"
#include "ui/docks/problem_panel.hpp"

#include <QMainWindow>
#include <QStatusBar>
#include <QToolButton>

namespace upstage {
namespace {

QString warningCount(qsizetype count) {
    return count == 1 ? Exporter::tr("1 warning") : Exporter::tr("%1 warnings").arg(count);
}

} // namespace

Exporter::Exporter(Workspace& workspace, QMainWindow& window)
    : QObject(&window), workspace_(workspace), window_(&window), button_(new QToolButton) {
    button_->setAccessibleName(tr("Last export"));
    button_->setAutoRaise(true);
    button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    window.statusBar()->addPermanentWidget(button_);
    connect(button_, &QToolButton::clicked, this,
            [this] { showReport(reports_.at(workspace_.current())); });
    connect(&workspace, &Workspace::currentChanged, this, &Exporter::refreshButton);
    connect(&workspace, &Workspace::closing, this,
            [this](OpenLevel* level) { reports_.erase(level); });
    refreshButton();
}

std::optional<ExportChoice> Exporter::choiceOf(const OpenLevel& level) const {
    return ExportChoice::recall(workspace_.settings(), level.path());
}

bool Exporter::exportsOnSave(const OpenLevel& level) const {
    return choiceOf(level).value_or(ExportChoice()).onSave;
}

void Exporter::chooseAndExport(OpenLevel& level) {
    ask(level, exportsOnSave(level));
}

void Exporter::ask(OpenLevel& level, bool onSave) {
    const QString base =
        level.path().isEmpty()
            ? workspace_.settings().value("lastFolder", QDir::homePath()).toString()
            : QFileInfo(level.path()).absolutePath();
    ExportChoice first{.folder = QDir(base).filePath("export")};
    if (const std::vector<ProjectExport>& exports = workspace_.project().project().exports;
        !exports.empty() && workspace_.project().contains(level.path())) {
        first = {&exportTargetNamed(exports.front().target), exports.front().folder};
    }
    ExportChoice choice = choiceOf(level).value_or(first);
    choice.onSave = onSave;
    ExportDialog dialog(window_, level.path(), base, choice);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (const Report* report = run(level, dialog.choice())) {
        dialog.choice().remember(workspace_.settings(), level.path());
        if (!report->warnings.empty()) {
            showReport(*report);
        }
    }
}

void Exporter::repeat(OpenLevel& level) {
    if (const std::optional<ExportChoice> choice = choiceOf(level); !choice) {
        ask(level, false);
    } else if (const Report* report = run(level, *choice); report != nullptr && !report->written) {
        showReport(*report);
    }
}

void Exporter::followSave(OpenLevel* level) {
    if (exportsOnSave(*level)) {
        run(*level, *choiceOf(*level));
    }
}

void Exporter::toggleOnSave(OpenLevel& level) {
    if (std::optional<ExportChoice> choice = choiceOf(level)) {
        choice->onSave = !choice->onSave;
        choice->remember(workspace_.settings(), level.path());
    } else {
        ask(level, true);
    }
}

const Exporter::Report* Exporter::run(OpenLevel& level, const ExportChoice& choice) {
    const Report* kept = nullptr;
    attempt(
        window_, tr("%1 was not exported. Its last export is unchanged.").arg(level.title()), [&] {
            const std::optional<Export> prepared = computeWithProgress(
                window_, tr("Exporting %1…").arg(level.title()),
                [copy = level.document().level(), name = exportNameOf(level.path()),
                 target = choice.target](const Progress&) {
                    return prepareExport(copy, name, *target);
                });
            if (!prepared) {
                emit workspace_.notice(tr("The export was cancelled."));
                return;
            }
            const qsizetype count = countAboveHints(prepared->warnings);
            Report report{.written = count == 0 || !choice.strict, .warnings = prepared->warnings};
            if (report.written) {
                const QString path = QDir::toNativeSeparators(prepared->files.write(choice.folder));
                report.outcome = count == 0
                                     ? tr("Exported %1").arg(path)
                                     : tr("Exported %1, with %2").arg(path, warningCount(count));
            } else {
                report.outcome = tr("%1 was not exported, because of %2")
                                     .arg(level.title(), warningCount(count));
            }
            kept = &(reports_[&level] = std::move(report));
            emit workspace_.notice(kept->outcome);
        });
    refreshButton();
    return kept;
}

void Exporter::showReport(const Report& report) {
    showExportReport(window_, report.outcome + u'.', report.warnings);
}

void Exporter::refreshButton() {
    const auto found = reports_.find(workspace_.current());
    const qsizetype count = found != reports_.end() ? countAboveHints(found->second.warnings) : 0;
    button_->setVisible(count > 0);
    if (count > 0) {
        const bool written = found->second.written;
        button_->setText(
            (written ? tr("Exported with %1") : tr("Not exported: %1")).arg(warningCount(count)));
        button_->setIcon(
            severityIcon(written ? Problem::Severity::Warning : Problem::Severity::Error));
    }
}

} // namespace upstage
