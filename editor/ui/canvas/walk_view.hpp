#pragma once

#include "ui/kit/overlay_painter.hpp"
#include "ui/kit/zoom_view.hpp"
#include "ui/session/open_level.hpp"

#include <optional>

// Shows walk mode on a canvas.
namespace upstage {

/// Passes the keys to the walk, follows the player and describes what is going on. It filters the
/// view's events, so the view's own handlers do not get the keys of a walk.
class WalkView : public QObject {
    Q_OBJECT

public:
    WalkView(ZoomView& view, OpenLevel& level);

    /// These three need an active walk.
    QString hint() const;
    QStringList notes() const;
    /// Returns the game's view, which follows the player.
    QRect cameraFrame() const;
    /// Paints the player's marks and the legend of the keys.
    void paint(OverlayPainter& overlay) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(QKeyEvent& event);
    void begin();
    void followPlayer();

    ZoomView& view_;
    OpenLevel& level_;
    /// The camera does not scroll to show what is beyond this.
    QRect extent_;
    /// Where the player was when the camera last had it well in view.
    std::optional<Vec3> lastFollowed_;
    /// A key that is still down after a walk must not repeat and edit the level.
    bool ignoreRepeats_ = false;
};

} // namespace upstage
