#pragma once

#include "import/imported.hpp"

#include <QFutureWatcher>
#include <QWidget>

namespace upstage {

/// Shows the first few sprites of a voxel file. They are drawn on another thread.
class VoxelPreview : public QWidget {
    Q_OBJECT

public:
    explicit VoxelPreview(QString path);

    void setOptions(const VoxelOptions& options);
    /// Returns the number and size of the sprites, or the reason why there are none.
    const QString& caption() const { return shown_.caption; }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Sprites {
        /// The sprites, side by side.
        QImage picture;
        /// The bounds of each part, for the sprites that have several parts.
        QList<QRect> parts;
        QString caption;
    };

    static Sprites spritesOf(const QString& path, const VoxelOptions& options);
    void startIfIdle();

    QString path_;
    /// The newest options. They stay here until drawing with them starts.
    std::optional<VoxelOptions> pendingOptions_;
    bool working_ = false;
    QFutureWatcher<Sprites> watcher_;
    Sprites shown_;
};

} // namespace upstage
