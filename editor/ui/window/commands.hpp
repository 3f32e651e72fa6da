#pragma once

#include "ui/dialogs/command_palette.hpp"
#include "ui/session/workspace.hpp"

#include <QMenu>

namespace upstage {

/// All that the window can be told to do, each with the condition under which it can.
class Commands : public QObject {
    Q_OBJECT

public:
    using Condition = std::function<bool(OpenLevel&)>;

    struct Spec {
        /// Its object name, and that of its icon if there is one.
        QString id;
        QString text;
        QList<QKeySequence> keys;
        /// Its keys work only on the canvas and in the outliner, because other lists use them too.
        bool canvasKeys = false;
    };

    /// Unless it is told otherwise, a command for the level is disabled during a walk, and any
    /// other ends the walk.
    enum class DuringWalk : std::uint8_t { EndsIt, Works };

    Commands(Workspace& workspace, QWidget* window);

    /// A command that is always available.
    QAction* add(QMenu* menu, const Spec& spec, const std::function<void()>& run);
    /// A command for the current level.
    QAction* add(QMenu* menu, const Spec& spec, const std::function<void(OpenLevel&)>& run,
                 Condition enabled = {});
    /// A command with a check mark that `checked` decides.
    QAction* addToggle(QMenu* menu, const Spec& spec, const std::function<void()>& run,
                       std::function<bool()> checked, Condition enabled = {});

    /// For the commands that the menu and its submenus have so far.
    void setDuringWalk(const QMenu* menu, DuringWalk rule);

    /// An empty id gives a separator.
    QList<QAction*> find(const QStringList& ids);
    const QList<QAction*>& canvasActions() const { return canvasActions_; }
    /// Sets what is enabled and what is checked.
    void refresh();

    /// The enabled commands of these menus.
    static std::vector<CommandPalette::Entry> entriesOf(const QList<QAction*>& menus,
                                                        const QString& prefix = {});

private:
    Workspace& workspace_;
    QHash<QString, QAction*> byId_;
    QHash<const QAction*, DuringWalk> duringWalk_;
    QList<QAction*> canvasActions_;
    std::vector<std::function<void()>> refreshers_;
};

/// A condition: at least this many objects are selected.
inline Commands::Condition selected(qsizetype count = 1) {
    return [=](OpenLevel& level) { return level.selection().ids().size() >= count; };
}

} // namespace upstage
