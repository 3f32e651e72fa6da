#pragma once

#include "model/selection.hpp"
#include "problems/live_level.hpp"
#include "walk/walk.hpp"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>
#include <memory>

// Connects walk mode to the clock and the keyboard.
namespace upstage {

/// Walk mode for one open level: it runs a Walk in real time and steers it by the keys that are
/// down. Whatever edits, saves or exports the level must `stop` it first.
class WalkSession : public QObject {
    Q_OBJECT

public:
    WalkSession(LiveLevel& level, Selection& selection);

    bool active() const { return walk_ != nullptr; }
    /// The session must be active.
    const Walk& state() const {
        Q_ASSERT(active());
        return *walk_;
    }

    /// Starts a walk as the object that was selected last. Returns false if there is none, or if a
    /// drag is in progress.
    bool start();
    /// Puts the level and the selection back. It does nothing unless a walk is active.
    void stop();

    /// Time stands still while the walk is paused, and while the canvas lacks the keyboard focus.
    bool paused() const { return paused_; }
    void setPaused(bool paused);
    bool focused() const { return focused_; }
    void setFocused(bool focused);

    /// Returns whether this Qt::Key moves the player.
    static bool steers(int key);
    void keyDown(int key, bool repeated);
    void keyUp(int key);

    /// Runs one of the walk's actions, and keeps its reason for refusing as the message.
    void act(const std::function<QString(Walk&)>& action);
    /// Returns why the last action was refused. The message is cleared after a moment.
    const QString& message() const { return message_; }

signals:
    /// A walk is about to start. The document is not in the walk's gesture yet.
    void starting();
    void activeChanged();
    /// The walk has advanced, or its status text has changed.
    void changed();

private:
    void restartClock();
    void catchUp();
    Intent takeIntent();

    LiveLevel& level_;
    Selection& selection_;
    std::unique_ptr<Walk> walk_;
    QStringList selectedBefore_;
    int layerBefore_ = 0;

    /// The keys that are down, the newest last.
    QList<int> heldKeys_;
    /// The keys that were pressed since the last tick, so that no short press is lost.
    QList<int> tappedKeys_;
    bool paused_ = false;
    bool focused_ = true;
    QElapsedTimer clock_;
    qint64 ticks_ = 0;
    QTimer nextTick_;
    QString message_;
    QTimer messageTimer_;
};

} // namespace upstage
