#pragma once

#include "formats/level_files.hpp"
#include "model/selection.hpp"
#include "model/tile_edits.hpp"
#include "problems/level_limits.hpp"
#include "problems/live_level.hpp"

namespace upstage {

class AuditSession;
class WalkSession;

/// A level in a tab: its document and files, and what the designer has picked in it.
class OpenLevel : public QObject {
    Q_OBJECT

public:
    OpenLevel(Level level, LevelFiles files);
    OpenLevel(CheckedLevel checked, LevelFiles files);
    ~OpenLevel() override;

    LiveLevel& live() { return live_; }
    Document& document() { return live_.document; }
    const Document& document() const { return live_.document; }
    LevelScene& scene() { return live_.scene; }
    ProblemList& problems() { return live_.problems; }
    Selection& selection() { return selection_; }
    LevelFiles& files() { return files_; }
    WalkSession& walk() { return *walk_; }
    bool walking() const;
    AuditSession& audit() { return *audit_; }

    QString path() const { return files_.path(); }
    QString title() const;
    bool modified() const { return !document().history().isClean(); }
    /// The current layer's, if it is a tile layer.
    const TileGrid* tileGrid() const;

    /// These end a walk. They throw FileError, and then nothing else has changed.
    LevelFiles::SaveResult save(const QString& path);
    /// Takes in the files that changed on disk, as a step that can be undone.
    void reload();

    /// A file is gone or broken, so what is open here is all there is of it.
    void markUnsaved();

    /// What the place tool and the tile tools put down.
    const Stamp& brush() const { return brush_; }
    void setBrush(Stamp brush);
    /// Props that are neighbours on a sheet keep their arrangement.
    void setBrush(const QStringList& references);

    /// The problem that the canvas points out. It follows the problem as long as that lasts.
    const std::shared_ptr<const Problem>& shownProblem() const { return shownProblem_; }
    void showProblem(std::shared_ptr<const Problem> problem);
    /// Asks for these objects to be brought into view.
    void reveal(const QStringList& ids);

signals:
    /// The title, the path or whether it is modified.
    void stateChanged();
    void saving();
    /// An edit was taken back, because it would have passed a limit.
    void editRefused(const QString& cause);
    void filesChanged();
    void brushChanged();
    void shownProblemChanged();
    void revealRequested(const QRect& area);
    void walkingChanged();
    void auditChanged();

private:
    void followProblem();

    LiveLevel live_;
    LimitGuard guard_;
    LevelFiles files_;
    Selection selection_{live_.document};
    Stamp brush_;
    std::shared_ptr<const Problem> shownProblem_;
    std::unique_ptr<AuditSession> audit_;
    std::unique_ptr<WalkSession> walk_;
};

} // namespace upstage
