#pragma once

#include "import/imported.hpp"

#include <QFutureWatcher>
#include <QWidget>

namespace upstage {

/// Shows the first sprites that a voxel file gives. They are made on another thread.
class VoxelPreview : public QWidget {
    Q_OBJECT

public:
    explicit VoxelPreview(QString path);

    void setOptions(const VoxelOptions& options);
    /// Their number and size, or why there are none.
    const QString& caption() const { return shown_.caption; }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Sprites {
        /// Side by side.
        QImage picture;
        /// The bounds of the parts of those that have several.
        QList<QRect> parts;
        QString caption;
    };

    static Sprites spritesOf(const QString& path, const VoxelOptions& options);
    void startIfIdle();

    QString path_;
    /// The newest options, until work on them starts.
    std::optional<VoxelOptions> pendingOptions_;
    bool working_ = false;
    QFutureWatcher<Sprites> watcher_;
    Sprites shown_;
};

} // namespace upstage
