#include "ui/session/audit_session.hpp"

#include "audit/report/wording.hpp"

namespace upstage {
namespace {

/// A run waits this many milliseconds for further edits.
constexpr int editPause = 150;

} // namespace

AuditSession::AuditSession(Document& document, LevelScene& scene)
    : document_(document), scene_(scene),
      audit_([this](Outcome outcome) { take(std::move(outcome)); }),
      remedy_([this](std::vector<audit::Remedy> found) {
          remedies_ = std::move(found);
          emit changed();
      }) {
    rerun_.setSingleShot(true);
    connect(&rerun_, &QTimer::timeout, this, &AuditSession::run);
    connect(&scene, &LevelScene::changed, this, &AuditSession::followEdit);
}

void AuditSession::start(audit::Options options) {
    if (!active()) {
        auditor_ = std::make_shared<audit::Auditor>();
    }
    if (options.actor != options_.actor) {
        take({});
    }
    options_ = std::move(options);
    followEdit();
    rerun_.start(0);
}

void AuditSession::stop() {
    rerun_.stop();
    audit_.cancel();
    auditor_.reset();
    take({});
}

QString AuditSession::status() const {
    return !active()                     ? QString()
           : running()                   ? tr("Auditing with %1…").arg(options_.actor)
           : !outcome_.refusal.isEmpty() ? tr("No audit: %1.").arg(outcome_.refusal)
                                         : tr("%1: %2.").arg(options_.actor, summaryOf(report()));
}

void AuditSession::followEdit() {
    if (!active()) {
        return;
    }
    audit_.cancel();
    remedy_.cancel();
    remedies_.clear();
    const bool waiting = rerun_.isActive();
    rerun_.start(editPause);
    if (!waiting || !document_.inGesture()) {
        markAccepted();
        emit changed();
    }
}

void AuditSession::run() {
    // In a drag or a walk, the level is not as it will stay.
    if (document_.inGesture()) {
        rerun_.start(editPause);
        return;
    }
    try {
        audit_.start([stage = std::make_shared<const audit::Stage>(scene_, options_),
                      auditor = auditor_](const audit::Work& work) {
            try {
                return Outcome{stage, auditor->run(*stage, work).value_or(audit::Report())};
            } catch (const audit::Refusal& refusal) {
                return Outcome{.refusal = QString::fromUtf8(refusal.what())};
            }
        });
    } catch (const audit::Refusal& refusal) {
        take({.refusal = QString::fromUtf8(refusal.what())});
    }
}

void AuditSession::take(Outcome outcome) {
    const std::vector<audit::Finding>& findings = outcome.report.findings;
    const auto successor = std::ranges::find_if(findings, [&](const audit::Finding& one) {
        const audit::Finding* before = chosenFinding();
        return before != nullptr && one.kind == before->kind &&
               one.objects.contains(before->culprit);
    });
    chosen_ = successor == findings.end() ? -1 : static_cast<int>(successor - findings.begin());
    outcome_ = std::move(outcome);
    markAccepted();
    heat_ = heatMapOf(report().findings);
    seekRemedies();
}

void AuditSession::markAccepted() {
    for (audit::Finding& finding : outcome_.report.findings) {
        finding.accepted = isAccepted(document_.level(), stage()->options().actor, finding);
    }
}

void AuditSession::choose(int index) {
    if (std::exchange(chosen_, index) != index) {
        seekRemedies();
    }
    if (snapshot_) {
        emit revealRequested(snapshot_->area);
    }
}

void AuditSession::seekRemedies() {
    remedy_.cancel();
    remedies_.clear();
    snapshot_.reset();
    if (const audit::Finding* finding = chosenFinding()) {
        snapshot_ = snapshotOf(scene_, *stage(), *finding);
        if (!running() && !finding->accepted) {
            remedy_.start([level = document_.level(), options = stage()->options(),
                           finding = *finding](const audit::Work& work) {
                return findRemedies(level, options, finding, work);
            });
        }
    }
    emit changed();
}

void AuditSession::acceptChosen(bool accept) {
    if (const audit::Finding* finding = chosenFinding()) {
        document_.commit(accept ? tr("Accept Finding") : tr("Reopen Finding"),
                         acceptFinding(document_, stage()->options().actor, *finding, accept));
    }
}

void AuditSession::applyRemedy(int index) {
    if (index >= 0 && index < std::ssize(remedies_)) {
        document_.commit(tr("Fix Finding"), remedies_[index].fix.edits(document_));
    }
}

} // namespace upstage
