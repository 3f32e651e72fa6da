#pragma once

#include "audit/fixes/tested_fixes.hpp"
#include "audit/report/snapshot.hpp"
#include "ui/session/background_job.hpp"

#include <QTimer>

namespace upstage {

/// The audit of one open level. Once started, it runs again in the background after every edit.
class AuditSession : public QObject {
    Q_OBJECT

public:
    AuditSession(Document& document, LevelScene& scene);

    /// Starts the audit, or changes its options if it is already active.
    void start(audit::Options options);
    /// Ends the audit, and forgets its findings.
    void stop();
    bool active() const { return auditor_ != nullptr; }
    /// Returns the last options, even after `stop`.
    const audit::Options& options() const { return options_; }

    bool running() const { return rerun_.isActive() || auditJob_.busy(); }
    int percent() const { return auditJob_.percent(); }
    /// Returns the summary of the last run, or the reason why it could not run.
    QString status() const;
    const audit::AuditReport& report() const { return outcome_.report; }
    const std::vector<audit::HeatTile>& heat() const { return heat_; }
    /// Returns the input of the last run, or null before the first result.
    const audit::AuditInput* input() const { return outcome_.input.get(); }

    /// Returns the index of the finding that the canvas shows, or -1. A new run keeps the choice if
    /// it has the same finding.
    int chosen() const { return chosen_; }
    const audit::Finding* chosenFinding() const {
        return chosen_ < 0 ? nullptr : &report().findings[chosen_];
    }
    void choose(int index);
    const std::optional<audit::Snapshot>& snapshot() const { return snapshot_; }
    void acceptChosen(bool accept);

    /// Returns the chosen finding's fixes. An edit clears them until they have been tested again.
    const std::vector<audit::TestedFix>& fixes() const { return fixes_; }
    bool searchingForFixes() const { return chosen_ >= 0 && (running() || fixJob_.busy()); }
    void applyFix(int index);

signals:
    void changed();
    void revealRequested(const QRect& area);

private:
    struct Outcome {
        std::shared_ptr<const audit::AuditInput> input;
        audit::AuditReport report;
        QString error;
    };

    void scheduleRun();
    void run();
    void setOutcome(Outcome outcome);
    void markAccepted();
    void startFixSearch();

    Document& document_;
    LevelScene& scene_;
    audit::Options options_;
    std::shared_ptr<audit::Auditor> auditor_;
    Outcome outcome_;
    std::vector<audit::HeatTile> heat_;
    int chosen_ = -1;
    std::optional<audit::Snapshot> snapshot_;
    std::vector<audit::TestedFix> fixes_;
    QTimer rerun_;
    BackgroundJob<Outcome> auditJob_;
    BackgroundJob<std::vector<audit::TestedFix>> fixJob_;
};

} // namespace upstage
