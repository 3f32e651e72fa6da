#pragma once

#include "formats/level_files.hpp"
#include "model/selection.hpp"
#include "model/tile_edits.hpp"
#include "problems/level_limits.hpp"
#include "problems/live_level.hpp"

/// The state of one open level that does not belong to any widget.
namespace upstage {

class AuditSession;
class WalkSession;

/// What the designer has picked for the tools that do not paint with the brush.
struct ToolPicks {
    /// If there is one, the place tool puts down this prefab.
    QString prefab;
    bool prefabFlipped = false;
    /// The key of a prop set, one of its terrain sets, and a terrain of that.
    QString terrainSetKey;
    QString terrainSet;
    QString terrain;
    /// The kind of new markers.
    QString kind;
    /// The custom property whose target is being picked.
    QString property;
};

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
    /// Returns the grid of the current layer, or null if that is not a tile layer.
    const TileGrid* tileGrid() const;

    /// Saving and reloading end a walk. If they throw FileError, nothing else has changed.
    LevelFiles::SaveResult save(const QString& path);
    /// Reads the files that changed on disk, as a step that can be undone.
    void reload();

    /// Marks the level as modified, because a file is gone or broken and this is the only copy.
    void markUnsaved();
    /// Marks the level as modified or not, by whether a save would have anything to write.
    void compareWithFiles();

    /// Returns what the place tool and the tile tools put down.
    const Stamp& brush() const { return brush_; }
    void setBrush(Stamp brush);
    /// Makes a brush of these props. Props that are neighbours on a sheet keep their arrangement.
    void setBrush(const QStringList& references);
    /// Returns all props that were picked for the brush. A random brush chooses among them.
    const QStringList& brushProps() const { return brushProps_; }
    const ToolPicks& picks() const { return picks_; }
    void changePicks(const std::function<void(ToolPicks&)>& change);

    /// Returns the problem that the canvas highlights. It stays current for as long as the problem
    /// exists.
    const std::shared_ptr<const Problem>& shownProblem() const { return shownProblem_; }
    void showProblem(std::shared_ptr<const Problem> problem);
    /// Asks for these objects or markers to be brought into view.
    void reveal(const QStringList& ids);

signals:
    /// The title, the path or the modified state has changed.
    void stateChanged();
    void saving();
    void saved();
    /// An edit was undone, because it would have passed a limit.
    void editRefused(const QString& cause);
    void filesChanged();
    void brushChanged();
    void shownProblemChanged();
    void revealRequested(const QRect& area);
    void walkingChanged();
    void auditChanged();

private:
    void followProblem();
    void setBrush(Stamp brush, QStringList props);

    LiveLevel live_;
    LimitGuard guard_;
    LevelFiles files_;
    Selection selection_{live_.document};
    Stamp brush_;
    QStringList brushProps_;
    ToolPicks picks_;
    std::shared_ptr<const Problem> shownProblem_;
    std::unique_ptr<AuditSession> audit_;
    std::unique_ptr<WalkSession> walk_;
};

} // namespace upstage
