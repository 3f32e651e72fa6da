#include "ui/session/audit_session.hpp"

#include "audit/fixes/acceptance.hpp"
#include "audit/report/wording.hpp"

namespace upstage {
namespace {

/// A run waits this many milliseconds for further edits.
constexpr int rerunDelay = 150;

} // namespace

AuditSession::AuditSession(Document& document, LevelScene& scene)
    : document_(document), scene_(scene),
      auditJob_([this](Outcome outcome) { setOutcome(std::move(outcome)); }),
      fixJob_([this](std::vector<audit::TestedFix> found) {
          fixes_ = std::move(found);
          emit changed();
      }) {
    rerun_.setSingleShot(true);
    connect(&rerun_, &QTimer::timeout, this, &AuditSession::run);
    connect(&scene, &LevelScene::changed, this, &AuditSession::scheduleRun);
}

void AuditSession::start(audit::Options options) {
    if (!active()) {
        auditor_ = std::make_shared<audit::Auditor>();
    }
    if (options.actor != options_.actor) {
        setOutcome({});
    }
    options_ = std::move(options);
    scheduleRun();
    rerun_.start(0);
}

void AuditSession::stop() {
    rerun_.stop();
    auditJob_.cancel();
    auditor_.reset();
    setOutcome({});
}

QString AuditSession::status() const {
    return !active()                   ? QString()
           : running()                 ? tr("Auditing with %1…").arg(options_.actor)
           : !outcome_.error.isEmpty() ? tr("No audit: %1.").arg(outcome_.error)
                                       : tr("%1: %2.").arg(options_.actor, summaryOf(report()));
}

void AuditSession::scheduleRun() {
    if (!active()) {
        return;
    }
    auditJob_.cancel();
    fixJob_.cancel();
    fixes_.clear();
    const bool waiting = rerun_.isActive();
    rerun_.start(rerunDelay);
    if (!waiting || !document_.inGesture()) {
        markAccepted();
        emit changed();
    }
}

void AuditSession::run() {
    // During a drag or a walk the level keeps changing, so wait for its end.
    if (document_.inGesture()) {
        rerun_.start(rerunDelay);
        return;
    }
    try {
        auditJob_.start([input = std::make_shared<const audit::AuditInput>(scene_, options_),
                         auditor = auditor_](const audit::RunControl& control) {
            try {
                return Outcome{input, auditor->run(*input, control).value_or(audit::AuditReport())};
            } catch (const audit::AuditError& error) {
                return Outcome{.error = QString::fromUtf8(error.what())};
            }
        });
    } catch (const audit::AuditError& error) {
        setOutcome({.error = QString::fromUtf8(error.what())});
    }
}

void AuditSession::setOutcome(Outcome outcome) {
    const std::vector<audit::Finding>& findings = outcome.report.findings;
    const auto match = std::ranges::find_if(findings, [&](const audit::Finding& one) {
        const audit::Finding* before = chosenFinding();
        return before != nullptr && one.kind == before->kind &&
               one.objects.contains(before->culprit);
    });
    chosen_ = match == findings.end() ? -1 : static_cast<int>(match - findings.begin());
    outcome_ = std::move(outcome);
    markAccepted();
    heat_ = heatMapOf(report().findings);
    startFixSearch();
}

void AuditSession::markAccepted() {
    for (audit::Finding& finding : outcome_.report.findings) {
        finding.accepted = isAccepted(document_.level(), input()->options().actor, finding);
    }
}

void AuditSession::choose(int index) {
    Q_ASSERT(index >= -1 && index < std::ssize(report().findings));
    if (std::exchange(chosen_, index) != index) {
        startFixSearch();
    }
    if (snapshot_) {
        emit revealRequested(snapshot_->area);
    }
}

void AuditSession::startFixSearch() {
    fixJob_.cancel();
    fixes_.clear();
    snapshot_.reset();
    if (const audit::Finding* finding = chosenFinding()) {
        snapshot_ = snapshotOf(scene_, *input(), *finding);
        if (!running() && !finding->accepted) {
            fixJob_.start([level = document_.level(), options = input()->options(),
                           finding = *finding](const audit::RunControl& control) {
                return findFixes(level, options, finding, control);
            });
        }
    }
    emit changed();
}

void AuditSession::acceptChosen(bool accept) {
    if (const audit::Finding* finding = chosenFinding()) {
        document_.commit(accept ? tr("Accept Finding") : tr("Reopen Finding"),
                         acceptFinding(document_, input()->options().actor, *finding, accept));
    }
}

void AuditSession::applyFix(int index) {
    if (index >= 0 && index < std::ssize(fixes_)) {
        document_.commit(tr("Fix Finding"), fixes_[index].fix.edits(document_));
    }
}

} // namespace upstage
