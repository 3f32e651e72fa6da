#pragma once

#include "ui/session/workspace.hpp"

#include <QWidget>

class QVBoxLayout;

namespace upstage {

/// The base class for the contents of a dock. It shows the current level. It is disabled when no
/// level is open and in walk mode.
class LevelPanel : public QWidget {
    Q_OBJECT

public:
    explicit LevelPanel(Workspace& workspace);

    /// Adds a row of small buttons at the bottom.
    void addButtons(const QList<QAction*>& actions);

protected:
    Workspace& workspace() { return workspace_; }
    /// Returns the current level, or null if no level is open.
    OpenLevel* level() const { return level_; }
    QVBoxLayout& column() { return *column_; }

    /// This is called when the current level changes. The new level can be null.
    virtual void attach() = 0;
    /// Disables the panel in walk mode. An override that keeps it enabled must not edit the level.
    virtual void setWalking(bool walking) { setEnabled(!walking); }
    /// Connects a signal until another level becomes current.
    template <typename Sender, typename Signal, typename Slot>
    void follow(const Sender& sender, Signal signal, Slot slot) {
        connect(&sender, signal, connectionScope_.get(), slot);
    }

    /// Schedules `refresh`. Several calls cause one refresh, and a hidden panel is not refreshed.
    void refreshSoon();
    virtual void refresh() {}
    void showEvent(QShowEvent* event) override;

private:
    Workspace& workspace_;
    OpenLevel* level_ = nullptr;
    QVBoxLayout* column_;
    std::unique_ptr<QObject> connectionScope_;
    QTimer refreshTimer_;
};

} // namespace upstage
