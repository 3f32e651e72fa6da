#pragma once

#include "ui/kit/camera.hpp"
#include "ui/session/open_level.hpp"
#include "ui/session/view_options.hpp"

class QPainter;

namespace upstage {

/// Puts the art of a level on a widget. Close up, it draws what is in view on every frame. Zoomed
/// out, where that can be 100,000 sprites, it keeps the picture in patches and draws again only
/// those that an edit touches.
class LevelRenderer : public QObject {
    Q_OBJECT

public:
    explicit LevelRenderer(OpenLevel& level);

    /// `painter` is in the widget's coordinates.
    void paint(QPainter& painter, const Camera& camera, const ViewOptions& options,
               const QColor& background);
    void setTime(qint64 milliseconds);

    /// Whether what was last drawn has animations to play.
    bool animated() const { return animated_; }
    /// How many pixels were last marked as different, if any comparison was made.
    std::optional<qint64> differences() const { return differences_; }
    /// Comparing pixels takes a picture at scale 1 of all that is in view.
    static bool canComparePixels(const Camera& camera) { return camera.zoom() >= 1; }

private:
    LevelScene& sceneFor(Preview preview);
    void drawFrame(const QRect& area, const ViewOptions& options, const QColor& background);
    void paintPatches(QPainter& painter, const Camera& camera, Preview preview);
    void invalidatePatches(const QRect& area);
    QRect areaOf(QPoint patch) const;

    OpenLevel& level_;
    /// Exists only while point order is being previewed.
    std::optional<LevelScene> pointOrderScene_;
    qint64 time_ = 0;
    QImage frame_;
    bool animated_ = false;
    std::optional<qint64> differences_;

    QHash<QPoint, QImage> patches_;
    double patchScale_ = 1;
    Preview patchPreview_ = Preview::Graph;
};

} // namespace upstage
