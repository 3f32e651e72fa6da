#include "ui/window/status_line.hpp"

#include "authoring/shape_review.hpp"
#include "ui/docks/problem_panel.hpp"
#include "ui/kit/icons.hpp"
#include "ui/session/walk_session.hpp"

#include <QLabel>
#include <QToolButton>

namespace upstage {
namespace {

constexpr int noticeTime = 5'000;

} // namespace

StatusLine::StatusLine(Workspace& workspace, LevelTabs& tabs)
    : workspace_(workspace), tabs_(tabs), hint_(new QLabel), place_(new QLabel),
      review_(new QToolButton), problems_(new QToolButton) {
    hint_->setObjectName("hint");
    hint_->setIndent(4); // This matches the indent of a notice.
    hint_->setTextFormat(Qt::PlainText);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    place_->setFixedWidth(fontMetrics().horizontalAdvance("x -00000   z -00000   0000%"));
    problems_->setAccessibleName(tr("Problem count"));
    problems_->setAutoRaise(true);
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    review_->setAccessibleName(tr("Proposed shapes"));
    review_->setIcon(icon("review-shapes"));
    review_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    review_->setToolTip(tr("Accept or correct the shapes that were fitted to the art (F7)"));
    addWidget(hint_, 1);
    addPermanentWidget(place_);
    addPermanentWidget(review_);
    addPermanentWidget(problems_);
    connect(review_, &QToolButton::clicked, this, [this] {
        workspace_.current()->walk().stop();
        tabs_.reviewShapes();
    });
    connect(problems_, &QToolButton::clicked, this, &StatusLine::problemsClicked);
    connect(&workspace, &Workspace::notice, this,
            [this](const QString& message) { showMessage(message, noticeTime); });
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        showPointer();
        showProblems();
        showProposedShapes();
    });
    connect(&tabs, &LevelTabs::canvasAdded, this, [this](Canvas* canvas) {
        connect(canvas, &Canvas::statusChanged, this, &StatusLine::showPointer);
        connect(&canvas->level().problems(), &ProblemList::changed, this,
                &StatusLine::showProblems);
        const Document* document = &canvas->level().document();
        connect(document, &Document::propsChanged, this, &StatusLine::showProposedShapes);
        connect(document, &Document::replaced, this, &StatusLine::showProposedShapes);
    });
    showProblems();
    showProposedShapes();
}

void StatusLine::showProposedShapes() {
    const OpenLevel* level = workspace_.current();
    const qsizetype count = level != nullptr ? countProposedShapes(level->document().level()) : 0;
    review_->setVisible(count > 0);
    review_->setText(count == 1 ? tr("Review 1 proposed shape")
                                : tr("Review %1 proposed shapes").arg(count));
}

void StatusLine::showPointer() {
    const Canvas* canvas = tabs_.canvasOf(workspace_.current());
    hint_->setText(canvas != nullptr ? canvas->hint() : QString());
    QString place;
    if (canvas != nullptr && canvas->pointer()) {
        const Vec3 ground = atHeight(canvas->pointer()->pixel());
        place = tr("x %1   z %2   ").arg(ground.x).arg(ground.z);
    }
    place_->setText(canvas != nullptr ? place + tr("%1%").arg(qRound(canvas->camera().zoom() * 100))
                                      : QString());
}

void StatusLine::showProblems() {
    problems_->setVisible(workspace_.current() != nullptr);
    if (workspace_.current() == nullptr) {
        return;
    }
    const ProblemList::Problems& all = workspace_.current()->problems().problems();
    const auto count = std::ranges::count_if(
        all, [](const auto& problem) { return problem->severity != Problem::Severity::Hint; });
    problems_->setText(count == 0   ? tr("No problems")
                       : count == 1 ? tr("1 problem")
                                    : tr("%1 problems").arg(count));
    problems_->setIcon(count == 0 ? icon("check") : severityIcon(all.front()->severity));
}

} // namespace upstage
