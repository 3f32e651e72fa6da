#pragma once

#include "model/selection.hpp"
#include "problems/live_level.hpp"
#include "walk/walk.hpp"

#include <QElapsedTimer>
#include <QTimer>

namespace upstage {

/// Walk mode for one open level: it runs a Walk in real time and steers it by the keys that are
/// down. Whatever edits, saves or exports the level must `stop` it first.
class WalkSession : public QObject {
    Q_OBJECT

public:
    WalkSession(LiveLevel& level, Selection& selection);

    bool active() const { return walk_ != nullptr; }
    /// Only while it is active.
    const Walk& state() const { return *walk_; }

    /// As the object that was selected last. False if there is none, or a drag is under way.
    bool start();
    /// Puts the level and the selection back. It does nothing unless a walk is active.
    void stop();

    /// Time stands still while the designer asks for that, and while the keyboard is elsewhere.
    bool paused() const { return paused_; }
    void setPaused(bool paused);
    bool focused() const { return focused_; }
    void setFocused(bool focused);

    /// Whether this Qt::Key is one that moves the player.
    static bool steers(int key);
    void keyDown(int key, bool repeated);
    void keyUp(int key);

    /// Runs one of the walk's actions, and keeps its reason for refusing as the remark.
    void act(const std::function<QString(Walk&)>& action);
    /// It lasts a moment.
    const QString& remark() const { return remark_; }

signals:
    /// The document is not in the walk's gesture yet.
    void starting();
    void activeChanged();
    /// The walk has gone on, or something that is said about it is different.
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

    /// The latest last. `tapped_` has those since the last tick, so that no short press is lost.
    QList<int> down_;
    QList<int> tapped_;
    bool paused_ = false;
    bool focused_ = true;
    QElapsedTimer clock_;
    qint64 ticks_ = 0;
    QTimer nextTick_;
    QString remark_;
    QTimer remarkOver_;
};

} // namespace upstage
