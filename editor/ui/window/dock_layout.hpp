#pragma once

#include "ui/session/workspace.hpp"

#include <QDockWidget>

class QMainWindow;

namespace upstage {

/// Arranges the docks, and shows those that the current job needs. A dock that the designer has
/// asked for stays until it is closed.
class DockLayout : public QObject {
    Q_OBJECT

public:
    DockLayout(Workspace& workspace, QMainWindow& window);

    /// Wraps the panel in a dock. `name` is what the other functions call it.
    QDockWidget* add(const QString& name, const QString& title, QWidget* panel);
    /// Puts all docks in their first places: in one column on a small screen, and otherwise in two.
    void arrange();
    void keepOpen(const QString& name);
    /// Shows the docks that the level needs, and hides the others. Problems appear only here, so
    /// that the canvas does not jump during an edit.
    void followLevel();

private:
    void followJob();
    void dropRepeatedTitles();
    void setNeeded(const QString& name, bool isNeeded);
    void bringForward(const QString& name);
    void stack(Qt::DockWidgetArea area, const QStringList& names);

    Workspace& workspace_;
    QMainWindow& window_;
    QHash<QString, QDockWidget*> docks_;
    QSet<QString> keptOpen_;
    /// The dock that the selection last called for.
    QString job_;
    QTimer later_;
};

} // namespace upstage
