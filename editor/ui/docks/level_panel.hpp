#pragma once

#include "ui/session/workspace.hpp"

#include <QWidget>

class QVBoxLayout;

namespace upstage {

/// The contents of a dock: it shows the current level, and is disabled without one and during a
/// walk.
class LevelPanel : public QWidget {
    Q_OBJECT

public:
    explicit LevelPanel(Workspace& workspace);

    /// A row of small buttons under the rest.
    void addButtons(const QList<QAction*>& actions);

protected:
    Workspace& workspace() { return workspace_; }
    /// Null if none is open.
    OpenLevel* level() const { return level_; }
    QVBoxLayout& column() { return *column_; }

    /// Another level, or none, has become current.
    virtual void attach() = 0;
    /// A panel that can be used during a walk must keep all edits from the level.
    virtual void setWalking(bool walking) { setEnabled(!walking); }
    /// Connects until another level becomes current.
    template <typename Sender, typename Signal, typename Slot>
    void follow(const Sender& sender, Signal signal, Slot slot) {
        connect(&sender, signal, connectionScope_.get(), slot);
    }

    /// Has `refresh` run once, soon, however often it is asked for, and only while the panel shows.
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
