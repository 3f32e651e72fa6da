#pragma once

#include "formats/level_files.hpp"
#include "scene/appearances.hpp"

#include <sortcore/crowding.hpp>

/// Checks the limits that depend on a level's art, and so cannot be checked while its file is read.
namespace upstage {

/// A count of all sprites of a level and of their overlaps.
struct Census {
    sortcore::Crowding crowding;
    qint64 sprites = 0;
    /// The sprites of held objects, which move when their holders do.
    qint64 held = 0;
};

/// A level that is safe to sort, with the work that the check did, so that nobody repeats it.
struct CheckedLevel {
    Level level;
    ArtCache art;
    /// The census. A level that is too small to pass a limit has none.
    std::optional<Census> census;
    /// The warnings of `LevelFiles::typos`, if it was read from a file.
    QStringList typos;
};

/// Throws a FileError that names `path` if the level is too crowded to be sorted.
CheckedLevel checkLimits(Level level, const QString& path, ImageCache images = {});

/// Does the same check for a caller that needs only the level.
Level withinLimits(Level level, const QString& path, ImageCache images = {});

/// Reads and checks a level that is about to be sorted. Throws FileError.
CheckedLevel loadWithinLimits(const QString& path);
CheckedLevel loadWithinLimits(const QString& path, LevelFiles& files, ImageCache images = {});

/// Undoes any step after which the level could not be opened again.
class LimitGuard : public QObject {
    Q_OBJECT

public:
    /// `census` is that of the document as it is now, if the caller has one.
    LimitGuard(Document& document, Appearances& appearances, std::optional<Census> census = {});
    ~LimitGuard() override { document_.setGuard({}); }

signals:
    void refused(const QString& cause);

private:
    bool admits();
    QString excess();
    bool certainlyWithinLimits();
    void takeCensus();

    Document& document_;
    Appearances& appearances_;
    /// The last census and the changes since then. With them, most steps need not visit the whole
    /// level.
    std::optional<Census> census_;
    QSet<QString> changedObjects_;
    qint64 paintedSprites_ = 0;
    /// The limits in force. Art that grows on disk can pass a limit, and the level must stay
    /// editable.
    sortcore::Crowding tolerated_{sortcore::maxOnOneSpot, {}, sortcore::maxOverlaps};
};

} // namespace upstage
