#include "ui/window/commands.hpp"

#include "ui/kit/icons.hpp"
#include "ui/session/walk_session.hpp"

namespace upstage {

Commands::Commands(Workspace& workspace, QWidget* window) : QObject(window), workspace_(workspace) {
    connect(&workspace, &Workspace::currentChanged, this, &Commands::refresh);
    connect(&workspace, &Workspace::optionsChanged, this, &Commands::refresh);
    connect(&workspace, &Workspace::added, this, [this](OpenLevel* level) {
        connect(&level->document().history(), &QUndoStack::indexChanged, this, &Commands::refresh);
        connect(&level->selection(), &Selection::changed, this, &Commands::refresh);
        connect(&level->selection(), &Selection::layerChanged, this, &Commands::refresh);
        connect(level, &OpenLevel::brushChanged, this, &Commands::refresh);
        connect(level, &OpenLevel::auditChanged, this, &Commands::refresh);
        connect(level, &OpenLevel::walkingChanged, this, &Commands::refresh);
    });
    connect(&workspace, &Workspace::closing, this,
            [this](OpenLevel* level) { level->document().history().disconnect(this); });
}

QAction* Commands::add(QMenu* menu, const Spec& spec, const std::function<void()>& run) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    if (hasIcon(spec.id)) {
        action->setIcon(icon(spec.id));
    }
    action->setShortcuts(spec.keys);
    if (!spec.keys.isEmpty()) {
        action->setToolTip(tr("%1 (%2)").arg(
            action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    if (spec.canvasKeys) {
        action->setShortcutContext(Qt::WidgetShortcut);
        canvasActions_ << action;
    }
    connect(action, &QAction::triggered, this, [this, action, run] {
        if (workspace_.current() != nullptr && duringWalk_.value(action) != DuringWalk::Works) {
            workspace_.current()->walk().stop();
        }
        run();
        refresh();
    });
    menu->addAction(action);
    byId_.insert(spec.id, action);
    return action;
}

QAction* Commands::add(QMenu* menu, const Spec& spec, const std::function<void(OpenLevel&)>& run,
                       Condition enabled) {
    QAction* action =
        add(menu, spec, std::function<void()>([this, run] { run(*workspace_.current()); }));
    refreshers_.emplace_back([this, action, enabled = std::move(enabled)] {
        action->setEnabled(workspace_.current() != nullptr &&
                           (!workspace_.current()->walking() || duringWalk_.contains(action)) &&
                           (!enabled || enabled(*workspace_.current())));
    });
    return action;
}

QAction* Commands::addToggle(QMenu* menu, const Spec& spec, const std::function<void()>& run,
                             std::function<bool()> checked, Condition enabled) {
    QAction* action = enabled ? add(
                                    menu, spec, [run](OpenLevel&) { run(); }, std::move(enabled))
                              : add(menu, spec, run);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false); // It would take the place of the check mark.
    refreshers_.emplace_back(
        [action, checked = std::move(checked)] { action->setChecked(checked()); });
    return action;
}

void Commands::setDuringWalk(const QMenu* menu, DuringWalk rule) {
    for (const QAction* action : menu->actions()) {
        duringWalk_.insert(action, rule);
        if (action->menu() != nullptr) {
            setDuringWalk(action->menu(), rule);
        }
    }
}

QList<QAction*> Commands::find(const QStringList& ids) {
    QList<QAction*> actions;
    for (const QString& id : ids) {
        Q_ASSERT(id.isEmpty() || byId_.contains(id));
        actions << (id.isEmpty() ? new QAction(this) : byId_.value(id));
        actions.back()->setSeparator(id.isEmpty());
    }
    return actions;
}

void Commands::refresh() {
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

std::vector<CommandPalette::Entry> Commands::entriesOf(const QList<QAction*>& menus,
                                                       const QString& prefix) {
    std::vector<CommandPalette::Entry> entries;
    for (QAction* action : menus) {
        if (action->menu() != nullptr) {
            std::ranges::move(
                entriesOf(action->menu()->actions(), prefix + action->iconText() + " › "),
                std::back_inserter(entries));
        } else if (action->isEnabled() && !action->isSeparator()) {
            // The action's own icon text may be shortened for the toolbar.
            entries.push_back({prefix + QAction(action->text()).iconText(), action});
        }
    }
    return entries;
}

} // namespace upstage
