#include "ui/docks/audit_panel.hpp"

#include "audit/report/wording.hpp"
#include "problems/explanation.hpp"
#include "ui/docks/problem_panel.hpp"
#include "ui/docks/wrapping_list.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/plain_text.hpp"
#include "ui/session/audit_session.hpp"
#include "ui/session/short_names.hpp"

#include <QBoxLayout>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QToolBar>

namespace upstage {

AuditPanel::AuditPanel(Workspace& workspace, const QList<QAction*>& actions)
    : LevelPanel(workspace),
      findingModel_({tr("Finding")},
                    [this](int row, int, int role) { return findingCell(row, role); }),
      fixModel_({tr("Fix")},
                [this](int row, int, int role) {
                    return role == Qt::DisplayRole      ? QVariant(fixes_[row])
                           : role == Qt::DecorationRole ? icon("check")
                                                        : QVariant();
                }),
      status_(wrappingLabel()), progress_(new QProgressBar),
      findingView_(wrappingList(tr("Findings"), findingModel_)),
      fixView_(
          fixList(tr("Tested fixes"), fixModel_, [this](int row) { session().applyFix(row); })),
      clearChoice_(new QShortcut(
          Qt::Key_Escape, findingView_, this, [this] { session().choose(-1); },
          Qt::WidgetShortcut)) {
    const auto choose = [this](const QModelIndex& at) {
        if (!syncing_ && at.isValid() && at.row() < std::ssize(session().report().findings)) {
            session().choose(at.row());
        }
    };
    connect(findingView_->selectionModel(), &QItemSelectionModel::currentChanged, this, choose);
    connect(findingView_, &QListView::clicked, this, choose);
    findingView_->setWordWrap(false); // The full message is shown beside the list.
    findingView_->setSpacing(1);
    setFocusProxy(findingView_);
    progressTimer_.setInterval(100);
    connect(&progressTimer_, &QTimer::timeout, this,
            [this] { progress_->setValue(session().percent()); });

    auto* buttons = new QToolBar;
    buttons->setIconSize({18, 18});
    buttons->addActions(actions);
    status_->setAccessibleName(tr("Audit status"));
    status_->setWordWrap(false);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    progress_->setAccessibleName(tr("Audit progress"));
    progress_->setFixedWidth(90);
    auto* top = new QHBoxLayout;
    top->addWidget(buttons);
    top->addWidget(progress_);
    top->addWidget(status_, 1);
    top->addWidget(makeOptions());
    auto* lists = new QHBoxLayout;
    // The list of findings must not move or wrap again when fixes appear.
    QSizePolicy keepsSize = fixView_->sizePolicy();
    keepsSize.setRetainSizeWhenHidden(true);
    fixView_->setSizePolicy(keepsSize);
    lists->addWidget(findingView_, 5);
    lists->addWidget(makeDetails(), 5);
    lists->addWidget(fixView_, 4);
    column().addLayout(top);
    column().addLayout(lists, 1);
}

QWidget* AuditPanel::makeOptions() {
    const auto change = [this](auto assign) {
        return [this, assign](auto value) {
            audit::Options options = session().options();
            assign(options, value);
            session().start(options);
        };
    };
    const auto options = [this]() -> const audit::Options& { return session().options(); };
    constexpr int firstObjectChoice = 2;
    QWidget* carrying = options_->choice(
        tr("Carrying"),
        [this] {
            QStringList items{tr("As placed"), tr("Empty-handed")};
            for (const QString& id : carryChoices()) {
                items << tr("With %1").arg(id);
            }
            return items;
        },
        [=] {
            return !options().hold.isEmpty() ? firstObjectChoice : options().emptyHanded ? 1 : 0;
        },
        change([this](audit::Options& to, int index) {
            to.emptyHanded = index == 1;
            to.hold = carryChoices().value(index - firstObjectChoice);
        }));
    carrying->setToolTip(tr("What the actor carries. Select an object to add it to this list."));
    QWidget* ySort = options_->check(
        tr("Y-sort"), [=] { return options().ySort; },
        change([](audit::Options& to, bool on) { to.ySort = on; }));
    ySort->setToolTip(tr("Find where an engine that sorts by one point would go wrong"));
    QWidget* minPixels = options_->number(
        tr("Fewest wrong pixels to report"), 1, audit::maxMinPixels,
        [=] { return options().minPixels; },
        change([](audit::Options& to, int pixels) { to.minPixels = pixels; }));
    QWidget* unit = options_->note([] { return tr("pixels or more"); });
    unit->setSizePolicy({QSizePolicy::Fixed, QSizePolicy::Fixed});
    static_cast<QLabel*>(unit)->setWordWrap(false);
    carrying->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Empty-handed")) + 36);
    options_->addRow({}, {carrying, ySort, minPixels, unit},
                     [this] { return level() != nullptr && session().active(); });
    return options_;
}

QWidget* AuditPanel::makeDetails() {
    const auto finding = [this] {
        return level() != nullptr ? session().chosenFinding() : nullptr;
    };
    const auto chosen = [=] { return finding() != nullptr; };
    QWidget* message = details_->note([=, this] {
        const QString& actor = session().input()->options().actor;
        return withShortNames(level()->document(), messageOf(*finding(), actor),
                              finding()->objects + QStringList{actor});
    });
    message->setAccessibleName(tr("Finding"));
    details_->addRow({}, {message}, chosen);
    QWidget* fixes = details_->note([=, this] {
        return finding()->accepted || level()->walking() || !session().fixes().empty() ? QString()
               : session().searchingForFixes() ? tr("Testing fixes…")
                                               : tr("Upstage found no fix that helps.");
    });
    QWidget* accept = details_->check(
        tr("Accept"), [=] { return finding()->accepted; },
        [this](bool on) { session().acceptChosen(on); });
    accept->setToolTip(
        tr("Ignore this finding unless it gets worse. This is saved with the level."));
    accept->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    details_->addRow({}, {accept, fixes}, chosen);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(details_);
    layout->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setMinimumHeight(40);
    return scroll;
}

QStringList AuditPanel::carryChoices() const {
    QStringList ids = QStringList{session().options().hold} + level()->selection().ids().mid(0, 1);
    ids.removeAll(QString());
    ids.removeAll(session().options().actor);
    ids.removeDuplicates();
    return ids;
}

void AuditPanel::attach() {
    progressTimer_.stop();
    if (level() != nullptr) {
        follow(session(), &AuditSession::changed, [this] { refreshSoon(); });
        follow(level()->selection(), &Selection::changed, [this] { refreshSoon(); });
    }
}

void AuditPanel::setWalking(bool walking) {
    clearChoice_->setEnabled(!walking); // Esc ends the walk.
    options_->setEnabled(!walking);
    details_->setEnabled(!walking);
    fixView_->setEnabled(!walking);
    refreshSoon();
}

void AuditPanel::refresh() {
    const QScopedValueRollback guard(syncing_, true);
    const bool active = level() != nullptr && session().active();
    QStringList findings;
    QStringList fixes;
    accepted_.clear();
    if (active) {
        for (const audit::Finding& finding : session().report().findings) {
            findings << tr("%1. %2 (%3)")
                            .arg(QString::number(findings.size() + 1),
                                 withShortNames(level()->document(), titleOf(finding),
                                                finding.objects),
                                 finding.accepted ? tr("accepted") : pixelCount(finding.pixels));
            accepted_ << finding.accepted;
        }
        for (const audit::TestedFix& tested : session().fixes()) {
            fixes << outcomeOf(tested);
        }
    }
    if (std::exchange(findings_, findings).size() != findings.size()) {
        findingModel_.reset(findings.size());
    }
    findingModel_.notifyCellsChanged();
    if (std::exchange(fixes_, fixes) != fixes) {
        fixModel_.reset(fixes.size());
    }
    if (active && session().chosen() >= 0) {
        findingView_->setCurrentIndex(findingModel_.index(session().chosen(), 0));
    } else {
        findingView_->clearSelection();
    }
    fixView_->setVisible(!fixes.isEmpty());
    const bool waiting = active && level()->walking();
    const bool running = active && !waiting && session().running();
    progress_->setVisible(running);
    progress_->setValue(running ? session().percent() : 0);
    running ? progressTimer_.start() : progressTimer_.stop();
    status_->setText(
        waiting  ? tr("The audit waits for the end of the walk.")
        : active ? session().status()
                 : tr("Select a character and press F6 to check every position it can reach."));
    status_->setToolTip(plainToolTip(status_->text()));
    options_->refresh();
    details_->refresh();
}

QVariant AuditPanel::findingCell(int row, int role) const {
    if (role == Qt::DecorationRole) {
        return accepted_[row] ? icon("check") : severityIcon(Problem::Severity::Warning);
    }
    return role == Qt::DisplayRole ? findings_[row] : QVariant();
}

} // namespace upstage
