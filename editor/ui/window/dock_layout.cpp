#include "ui/window/dock_layout.hpp"

#include "model/grouping.hpp"
#include "ui/session/audit_session.hpp"

#include <QApplication>
#include <QMainWindow>
#include <QTabWidget>

#include <memory>

namespace upstage {
namespace {

/// A narrower window has no room for two columns of docks beside the canvas.
constexpr int twoColumnWidth = 1'600;

} // namespace

DockLayout::DockLayout(Workspace& workspace, QMainWindow& window)
    : QObject(&window), workspace_(workspace), window_(window) {
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea, QTabWidget::North);
    later_.setSingleShot(true);
    connect(&later_, &QTimer::timeout, this, &DockLayout::followJob);
    connect(&workspace, &Workspace::added, this, [this](OpenLevel* level) {
        const auto soon = [this] { later_.start(0); };
        connect(&level->selection(), &Selection::changed, this, soon);
        connect(&level->document(), &Document::pinsChanged, this, soon);
    });
}

QDockWidget* DockLayout::add(const QString& name, const QString& title, QWidget* panel) {
    auto* dock = docks_[name] = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(panel);
    window_.addDockWidget(Qt::LeftDockWidgetArea, dock);
    connect(dock->toggleViewAction(), &QAction::toggled, this, [this, name](bool shown) {
        if (!shown && workspace_.current() != nullptr && window_.isVisible()) {
            keptOpen_.remove(name);
        }
    });
    return dock;
}

/// Puts the docks in one place, as tabs, below what the area has so far.
void DockLayout::stack(Qt::DockWidgetArea area, const QStringList& names) {
    QDockWidget* first = docks_[names.front()];
    for (const QString& name : names) {
        QDockWidget* dock = docks_[name];
        dock->setFloating(false);
        window_.addDockWidget(area, dock);
        dock->show();
        if (dock != first) {
            window_.tabifyDockWidget(first, dock);
        }
    }
    first->raise();
}

void DockLayout::arrange() {
    for (QDockWidget* dock : std::as_const(docks_)) {
        window_.removeDockWidget(dock);
    }
    keptOpen_.clear();
    job_.clear();
    const int unit = window_.fontMetrics().height();
    const int height = window_.height();
    if (window_.width() < twoColumnWidth) {
        stack(Qt::RightDockWidgetArea, {"Props", "Objects", "Project"});
        stack(Qt::RightDockWidgetArea, {"Layers", "Inspector", "Order", "Pins"});
        window_.resizeDocks({docks_["Props"]}, {22 * unit}, Qt::Horizontal);
        window_.resizeDocks({docks_["Props"], docks_["Layers"]},
                            {height * 49 / 100, height * 51 / 100}, Qt::Vertical);
    } else {
        stack(Qt::LeftDockWidgetArea, {"Props"});
        stack(Qt::LeftDockWidgetArea, {"Layers", "Objects", "Project"});
        for (const char* name : {"Inspector", "Order", "Pins"}) {
            stack(Qt::RightDockWidgetArea, {name});
        }
        window_.resizeDocks({docks_["Props"], docks_["Inspector"]}, {18 * unit, 19 * unit},
                            Qt::Horizontal);
        window_.resizeDocks({docks_["Props"], docks_["Layers"], docks_["Inspector"],
                             docks_["Order"], docks_["Pins"]},
                            {height * 55 / 100, height * 35 / 100, height * 45 / 100,
                             height * 27 / 100, height * 18 / 100},
                            Qt::Vertical);
    }
    stack(Qt::BottomDockWidgetArea, {"Problems", "Audit"});
    window_.resizeDocks({docks_["Problems"]}, {13 * unit}, Qt::Vertical);
    followLevel();
}

void DockLayout::keepOpen(const QString& name) {
    docks_[name]->show();
    docks_[name]->raise();
    keptOpen_.insert(name);
}

void DockLayout::setNeeded(const QString& name, bool isNeeded) {
    if (QDockWidget* dock = docks_[name];
        dock->isHidden() == (isNeeded || keptOpen_.contains(name))) {
        dock->setHidden(!dock->isHidden());
    }
}

void DockLayout::followLevel() {
    OpenLevel* level = workspace_.current();
    if (level == nullptr) {
        return;
    }
    const auto matters = [](const auto& problem) {
        return problem->severity != Problem::Severity::Hint;
    };
    setNeeded("Problems", std::ranges::any_of(level->problems().problems(), matters));
    setNeeded("Audit", level->audit().active());
    setNeeded("Project", workspace_.project().isOpen());
    followJob();
}

void DockLayout::followJob() {
    OpenLevel* level = workspace_.current();
    if (level == nullptr) {
        return;
    }
    const Selection& selection = level->selection();
    const qsizetype count = selection.names().size();
    const bool canBePinned = count == 2 || count == 3;
    setNeeded("Order", canBePinned);
    setNeeded("Pins", !level->document().level().pins.empty());
    dropRepeatedTitles();
    const QString job = canBePinned && !isOneGroup(level->document(), selection.names()) ? "Order"
                        : selection.all().isEmpty()                                      ? "Layers"
                                                    : "Inspector";
    if (std::exchange(job_, job) != job) {
        bringForward(job);
    }
}

/// On a small screen, a dock with a tab needs its room more than a title that says the same.
void DockLayout::dropRepeatedTitles() {
    for (QDockWidget* dock : std::as_const(docks_)) {
        const bool hasTab =
            std::ranges::any_of(window_.tabifiedDockWidgets(dock),
                                [](const QDockWidget* other) { return !other->isHidden(); });
        const bool isBare = hasTab && window_.width() < twoColumnWidth &&
                            window_.dockWidgetArea(dock) != Qt::BottomDockWidgetArea;
        if (const std::unique_ptr<QWidget> old(isBare ? nullptr : dock->titleBarWidget());
            isBare != (dock->titleBarWidget() != nullptr)) {
            dock->setTitleBarWidget(isBare ? new QWidget : nullptr);
        }
    }
}

void DockLayout::bringForward(const QString& name) {
    const QList<QDockWidget*> others = window_.tabifiedDockWidgets(docks_[name]);
    // A designer who selects in a list must not lose that list, and the layers only take the
    // inspector's place.
    const bool isInUse = std::ranges::any_of(others, [](const QDockWidget* dock) {
        return dock->isAncestorOf(QApplication::focusWidget());
    });
    if (!isInUse && (name != u"Layers" || others.contains(docks_["Inspector"]))) {
        docks_[name]->raise();
    }
}

} // namespace upstage
