#pragma once

#include "ui/kit/marks.hpp"
#include "ui/kit/zoom_view.hpp"
#include "ui/session/open_level.hpp"

namespace upstage {

/// A canvas's part in walk mode: it passes the keys on, follows the player and says what is going
/// on. It watches the view's events, so the view's own handlers get none that are the walk's.
class WalkView : public QObject {
    Q_OBJECT

public:
    WalkView(ZoomView& view, OpenLevel& level);

    /// These are for an active walk only.
    QString hint() const;
    QStringList notes() const;
    /// The player's marks, and the keys.
    void paint(Marks& marks) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(QKeyEvent& event);
    void begin();
    void followPlayer();

    ZoomView& view_;
    OpenLevel& level_;
    /// The camera does not scroll to show what is beyond this.
    QRect extent_;
    /// Where the player was when the camera last had it well in view.
    std::optional<Vec3> seenAt_;
    /// A key that is held from a walk must not go on to edit the level.
    bool repeatsAreStale_ = false;
};

} // namespace upstage
