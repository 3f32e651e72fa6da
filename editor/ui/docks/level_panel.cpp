#include "ui/docks/level_panel.hpp"

#include <QBoxLayout>
#include <QToolBar>

namespace upstage {
namespace {

/// During a drag, panels refresh only once in this many milliseconds, so that the canvas stays
/// fast.
constexpr int dragRefreshInterval = 60;

} // namespace

LevelPanel::LevelPanel(Workspace& workspace)
    : workspace_(workspace), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(4, 4, 4, 4);
    column_->setSpacing(4);
    setEnabled(false);
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        // Text that is still being typed belongs to the previous level.
        if (QWidget* field = focusWidget(); field != nullptr && field->hasFocus()) {
            field->clearFocus();
        }
        level_ = workspace_.current();
        connectionScope_ = std::make_unique<QObject>();
        setEnabled(level_ != nullptr);
        if (level_ != nullptr) {
            follow(*level_, &OpenLevel::walkingChanged, [this] { setWalking(level_->walking()); });
        }
        attach();
        refresh();
    });
}

void LevelPanel::addButtons(const QList<QAction*>& actions) {
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    bar->addActions(actions);
    for (QAction* action : actions) {
        if (!action->isSeparator()) {
            bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
        }
    }
    column_->addWidget(bar);
}

void LevelPanel::refreshSoon() {
    if (level_ == nullptr || !level_->document().inGesture()) {
        refreshTimer_.start(0);
    } else if (!refreshTimer_.isActive()) {
        refreshTimer_.start(dragRefreshInterval);
    }
}

void LevelPanel::showEvent(QShowEvent* event) {
    refresh();
    QWidget::showEvent(event);
}

} // namespace upstage
