#pragma once

#include "scene/appearances.hpp"

#include <sortcore/crowding.hpp>

/// The limits that depend on a level's art, and so cannot be checked as its file is read.
namespace upstage {

/// Gives `level` back, or throws a FileError that names `path` if it is too crowded to be sorted.
Level withinLimits(Level level, const QString& path, ImageCache images = {});

/// Reads a level that is about to be sorted. Throws FileError.
Level loadWithinLimits(const QString& path);

/// Takes back a step that would leave a level which cannot be opened again.
class LimitGuard : public QObject {
    Q_OBJECT

public:
    LimitGuard(Document& document, Appearances& appearances);
    ~LimitGuard() override { document_.setGuard({}); }

signals:
    void refused(const QString& cause);

private:
    struct Census {
        sortcore::Crowding crowding;
        qint64 sprites = 0;
        qint64 held = 0;
    };

    bool admits();
    QString excess();
    bool plainlyWithinLimits();
    void takeCensus();

    Document& document_;
    Appearances& appearances_;
    /// With what has changed since it was taken, it spares most steps a look at the whole level.
    std::optional<Census> census_;
    QSet<QString> changedObjects_;
    qint64 paintedSprites_ = 0;
    /// Art that grows on disk can pass a limit, and the level must then still be editable.
    sortcore::Crowding tolerated_{sortcore::maxOnOneSpot, {}, sortcore::maxOverlaps};
};

} // namespace upstage
