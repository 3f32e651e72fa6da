#pragma once

#include "ui/kit/camera.hpp"
#include "ui/session/open_level.hpp"
#include "ui/session/view_options.hpp"

class QPainter;

namespace upstage {

/// Draws the art of a level on a widget. At 100% zoom and above, it draws all visible sprites in
/// every frame. Below that, 100,000 sprites can be visible, so it caches the picture in square
/// patches and redraws only the patches that an edit changes.
class LevelRenderer : public QObject {
    Q_OBJECT

public:
    explicit LevelRenderer(OpenLevel& level);

    /// `painter` must use widget coordinates.
    void paint(QPainter& painter, const Camera& camera, const ViewOptions& options,
               const QColor& background);
    void setTime(qint64 milliseconds);
    /// Sets the centre of the game's view, by which layers scroll.
    void setGameCamera(std::optional<QPoint> centre);

    /// Returns whether the last picture contained an animation.
    bool animated() const { return animated_; }
    /// Returns how many pixels differed in the last picture, if it compared two previews.
    std::optional<qint64> differences() const { return differences_; }
    /// Comparing pixels needs an image of the whole view at scale 1.
    static bool canComparePixels(const Camera& camera) { return camera.zoom() >= 1; }

private:
    LevelScene& sceneFor(Preview preview);
    void drawFrame(const QRect& area, const ViewOptions& options, const QColor& background);
    void paintPatches(QPainter& painter, const Camera& camera, Preview preview);
    void invalidatePatches(const QRect& area);
    QRect areaOf(QPoint patch) const;

    OpenLevel& level_;
    /// This scene exists only during a preview of point order.
    std::optional<LevelScene> pointOrderScene_;
    qint64 time_ = 0;
    std::optional<QPoint> gameCamera_;
    QImage frame_;
    bool animated_ = false;
    std::optional<qint64> differences_;

    QHash<QPoint, QImage> patches_;
    double patchScale_ = 1;
    Preview patchPreview_ = Preview::Graph;
};

} // namespace upstage
