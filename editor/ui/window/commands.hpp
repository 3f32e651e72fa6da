#pragma once

#include "ui/dialogs/command_palette.hpp"
#include "ui/session/workspace.hpp"

#include <QMenu>

/// Creates the actions of the menus and keeps their state current.
namespace upstage {

/// All commands of the window, each with the condition that enables it.
class Commands : public QObject {
    Q_OBJECT

public:
    using Condition = std::function<bool(OpenLevel&)>;

    struct Spec {
        /// The object name of the action, and the name of its icon if it has one.
        QString id;
        QString text;
        QList<QKeySequence> keys;
        /// Whether its keys work only on the canvas and in the outliner, because other lists use
        /// them too.
        bool canvasKeys = false;
    };

    /// What a command does during a walk. By default, a command for the level is disabled, and any
    /// other command ends the walk.
    enum class DuringWalk : std::uint8_t { EndsIt, Works };

    Commands(Workspace& workspace, QWidget* window);

    /// Adds a command that is always available.
    QAction* add(QMenu* menu, const Spec& spec, const std::function<void()>& run);
    /// Adds a command for the current level.
    QAction* add(QMenu* menu, const Spec& spec, const std::function<void(OpenLevel&)>& run,
                 Condition enabled = {});
    /// Adds a command with a check mark that shows the result of `checked`.
    QAction* addToggle(QMenu* menu, const Spec& spec, const std::function<void()>& run,
                       std::function<bool()> checked, Condition enabled = {});

    /// Sets the rule for the commands that the menu and its submenus have so far.
    void setDuringWalk(const QMenu* menu, DuringWalk rule);

    /// Returns the actions with these ids. An empty id stands for a separator.
    QList<QAction*> find(const QStringList& ids);
    const QList<QAction*>& canvasActions() const { return canvasActions_; }
    /// Updates which commands are enabled and checked.
    void refresh();

    /// Returns the enabled commands of these menus.
    static std::vector<CommandPalette::Entry> entriesOf(const QList<QAction*>& menus,
                                                        const QString& prefix = {});

private:
    Workspace& workspace_;
    QHash<QString, QAction*> byId_;
    QHash<const QAction*, DuringWalk> duringWalk_;
    QList<QAction*> canvasActions_;
    std::vector<std::function<void()>> refreshers_;
};

/// Returns the condition that at least this many objects are selected.
inline Commands::Condition selected(qsizetype count = 1) {
    return [=](OpenLevel& level) { return level.selection().ids().size() >= count; };
}

} // namespace upstage
