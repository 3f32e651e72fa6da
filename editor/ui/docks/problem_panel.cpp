#include "ui/docks/problem_panel.hpp"

#include "ui/docks/wrapping_list.hpp"
#include "ui/kit/icons.hpp"
#include "ui/session/short_names.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace upstage {

namespace {

/// Returns the art of the problem's first object, with the sign of its severity in a corner.
QIcon pictureOfProblem(OpenLevel& level, const Problem& problem) {
    const QIcon art = pictureOfItem(level, problem.objects.value(0));
    constexpr int side = 64;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    art.paint(&painter, picture.rect());
    severityIcon(problem.severity)
        .paint(&painter, QRect(art.isNull() ? QPoint(side, side) / 4 : QPoint(0, side / 2),
                               QSize(side, side) / 2));
    painter.end();
    return picture;
}

} // namespace

QIcon severityIcon(Problem::Severity severity) {
    return severity == Problem::Severity::Error     ? icon("error", QColor(0xE5, 0x48, 0x4D))
           : severity == Problem::Severity::Warning ? icon("warning", QColor(0xE0, 0x86, 0x1A))
                                                    : icon("hint");
}

ProblemPanel::ProblemPanel(Workspace& workspace)
    : LevelPanel(workspace),
      problemModel_({tr("Problem")},
                    [this](int row, int, int role) { return problemCell(row, role); }),
      fixModel_({tr("Fix")},
                [this](int row, int, int role) {
                    return role == Qt::DisplayRole
                               ? QVariant(
                                     shortened(fixes_[row].label, level()->shownProblem().get()))
                           : role == Qt::DecorationRole ? icon("check")
                                                        : QVariant();
                }),
      problemView_(wrappingList(tr("Problems"), problemModel_)), diagram_(new CycleDiagram),
      fixView_(fixList(tr("Fixes"), fixModel_, [this](int row) { applyFix(row); })) {
    problemView_->setIconSize({32, 32});
    const auto choose = [this](const QModelIndex& at) {
        if (!syncing_ && at.isValid() && !problems_.empty()) {
            level()->showProblem(problems_[at.row()]);
        }
    };
    connect(problemView_->selectionModel(), &QItemSelectionModel::currentChanged, this, choose);
    connect(problemView_, &QListView::clicked, this, choose);
    connect(diagram_, &CycleDiagram::objectClicked, this,
            [this](const QString& id) { level()->selection().select({id}); });

    auto* rowLayout = new QHBoxLayout;
    rowLayout->addWidget(problemView_, 5);
    rowLayout->addWidget(diagram_, 3);
    rowLayout->addWidget(fixView_, 4);
    column().addLayout(rowLayout);
}

void ProblemPanel::attach() {
    if (level() != nullptr) {
        follow(level()->problems(), &ProblemList::changed, [this] { refreshSoon(); });
        follow(*level(), &OpenLevel::shownProblemChanged, [this] { showChosen(); });
    }
}

void ProblemPanel::refresh() {
    const QScopedValueRollback guard(syncing_, true);
    problems_ = level() != nullptr ? level()->problems().problems() : ProblemList::Problems();
    const int scrolled = problemView_->verticalScrollBar()->value();
    // If there are no problems, one row says so.
    problemModel_.reset(std::max<std::size_t>(problems_.size(), level() != nullptr ? 1 : 0));
    problemView_->doItemsLayout();
    problemView_->verticalScrollBar()->setValue(scrolled);
    problemView_->setSelectionMode(problems_.empty() ? QAbstractItemView::NoSelection
                                                     : QAbstractItemView::SingleSelection);
    showChosen();
}

void ProblemPanel::setWalking(bool walking) {
    fixView_->setEnabled(!walking);
    refresh(); // Fixes from walk mode may refer to its temporary characters.
}

QVariant ProblemPanel::problemCell(int row, int role) const {
    if (role == Qt::DisplayRole) {
        return problems_.empty() ? tr("No problems.")
                                 : shortened(problems_[row]->message, problems_[row].get());
    }
    if (role == Qt::DecorationRole) {
        return problems_.empty() ? icon("check") : pictureOfProblem(*level(), *problems_[row]);
    }
    return {};
}

QString ProblemPanel::shortened(const QString& text, const Problem* problem) const {
    // A message names only a few of the objects that a broken prop may have.
    constexpr qsizetype mostNamed = 50;
    return problem != nullptr
               ? withShortNames(level()->document(), text, problem->objects.mid(0, mostNamed))
               : text;
}

void ProblemPanel::showChosen() {
    const QScopedValueRollback guard(syncing_, true);
    const std::shared_ptr<const Problem> shown =
        level() != nullptr ? level()->shownProblem() : nullptr;
    const auto listed =
        shown ? std::ranges::find(problems_, shown->message, &Problem::message) : problems_.end();
    if (listed != problems_.end()) {
        problemView_->setCurrentIndex(
            problemModel_.index(static_cast<int>(listed - problems_.begin()), 0));
    } else {
        problemView_->clearSelection();
    }
    std::vector<CycleLink> cycle = shown ? shown->cycle : std::vector<CycleLink>();
    for (CycleLink& link : cycle) {
        link.name = shortened(link.name, shown.get());
    }
    diagram_->showCycle(std::move(cycle));
    fixes_ = shown ? shown->fixes : std::vector<Fix>();
    if (shown && shown->kind == Problem::Kind::MissingFile) {
        fixes_.push_back({tr("Relink all missing files from a folder…")});
    }
    fixModel_.reset(fixes_.size());
    fixView_->setVisible(!fixes_.empty());
}

void ProblemPanel::applyFix(int row) {
    Q_ASSERT(row < std::ssize(fixes_));
    if (row < 0) {
        return;
    }
    if (const Fix fix = fixes_[row]; fix.edits) {
        level()->document().commit(tr("Fix Problem"), fix.edits(level()->document()));
    } else {
        emit relinkRequested();
    }
}

} // namespace upstage
