#include "import/import_plan.hpp"

#include "authoring/depth/chosen_layers.hpp"
#include "formats/joint_save.hpp"
#include "formats/json_text.hpp"
#include "formats/level_files.hpp"
#include "formats/level_format.hpp"
#include "formats/project_files.hpp"
#include "formats/project_format.hpp"
#include "formats/props_format.hpp"
#include "import/import_layout.hpp"
#include "import/import_sets.hpp"
#include "import/later_features.hpp"
#include "import/map_depth.hpp"
#include "import/merge/level_merge.hpp"
#include "import/merge/map_shift.hpp"
#include "import/merge/stable_ids.hpp"
#include "import/planned_files.hpp"
#include "import/sources.hpp"
#include "model/level_shift.hpp"
#include "model/names.hpp"
#include "model/prop_edits.hpp"
#include "model/tile_prop_sharing.hpp"
#include "problems/level_limits.hpp"

namespace upstage {
namespace {

/// Returns whether the record belongs to this source. A source that was moved still counts.
bool isRecordOf(const ImportRecord& record, const QString& source) {
    return resolvedPath(record.source) == source ||
           (!QFileInfo::exists(record.source) && stemOf(record.source) == stemOf(source));
}

class ImportPlanner {
public:
    explicit ImportPlanner(const ImportRequest& request)
        : request_(request), source_(resolvedPath(request.source)),
          output_(resolvedPath(request.output)), folder_(QFileInfo(output_).dir()) {}

    ImportPlan plan(Imported imported, const FitProgress& progress) {
        refuseWrongOutput(imported);
        refuseUnknownLayers(imported, request_.graphLayers, request_.source);
        plan_.output = output_;
        plan_.notes = imported.notes;
        if (const QString path = recordPathFor(output_);
            !request_.afresh && QFileInfo::exists(path)) {
            last_ = readImportRecord(path);
            plan_.updates = isRecordOf(last_, source_);
            if (!plan_.updates) {
                plan_.otherSource = std::exchange(last_, {}).source;
            }
        }
        layOut(std::move(imported));
        const ImageCache images = readImages();
        sets_.emplace(layout_.record, last_, shares_, images, read_);
        if (shares_) {
            deepenWithSharedSets(images, progress);
            mergeLevels();
        } else {
            deepenWithOwnSets(images, progress);
            mergeLevels();
            sets_->merge(propsUsedBy(levels_), conflicts_);
        }
        for (std::size_t index = 0; index < levels_.size(); ++index) {
            withinLimits(withSets(levels_[index]), request_.source, images);
            if (!layout_.record.autoDepth) {
                finishGraphLayers(index, images, progress);
            }
        }
        collectFiles();
        if (conflicts_ > 0) {
            plan_.notes << QObject::tr("Changed both here and in %1, which took precedence: %2 of "
                                       "the tiles, objects and settings.")
                               .arg(QFileInfo(source_).fileName(), QString::number(conflicts_));
        }
        return std::move(plan_);
    }

private:
    void refuseWrongOutput(const Imported& imported) const {
        const bool isArt = imported.levels.empty();
        if (output_.endsWith(isArt ? u".level.json" : u".props.json", Qt::CaseInsensitive)) {
            throw FileError(request_.source,
                            isArt ? QObject::tr("is art, so it becomes a NAME.props.json")
                                  : QObject::tr("is a map, so it becomes a NAME.level.json"));
        }
        if (isArt && imported.sets.empty()) {
            throw FileError(request_.source, QObject::tr("has no level and no art"));
        }
        if (output_ == source_ || isSourceFile(output_)) {
            throw FileError(output_, QObject::tr("is another program's file, which an import "
                                                 "never writes"));
        }
    }

    /// An import that began with sets of its own keeps them, until its level is gathered.
    void layOut(Imported imported) {
        const bool isMap = !imported.levels.empty();
        const bool autoDepth = isMap && (request_.autoDepth || last_.autoDepth);
        if (autoDepth) {
            addThingSet(imported);
        }
        if (const std::optional<Project> project = projectOf(output_)) {
            project_ = *project;
            plan_.project = project_.path;
        }
        shares_ = last_.sets.empty() ? isMap && !plan_.project.isEmpty()
                                     : std::ranges::all_of(last_.sets, &PropSet::shared);
        // If its project is gone, a level goes on sharing the sets that it has.
        const QString home = plan_.project.isEmpty() ? output_ : plan_.project;
        layout_ = choosePaths(std::move(imported), givenPath(request_.source), output_, last_,
                              shares_ ? home : QString());
        ImportRecord& record = layout_.record;
        record.autoDepth = autoDepth;
        record.graphLayers = last_.graphLayers + request_.graphLayers;
        record.graphLayers.removeDuplicates();
        if (postponeLaterFeatures(record, last_)) {
            plan_.notes << QObject::tr(
                "An earlier release left out parallax, repeats, terrains and weights. They come "
                "with the next change to the source.");
        }
        record.notes = plan_.notes;
        plan_.earlierNotes = last_.notes;
        for (ImportRecord::Entry& entry : record.levels) {
            entry.level.settings.view = project_.view.value_or(entry.level.settings.view);
        }
    }

    ImageCache readImages() const {
        ImageCache images(layout_.images);
        for (const QString& path : imagesOf(layout_.record.sets)) {
            const auto now = layout_.record.inputs.find(path);
            if (!request_.waitsForArt || now == layout_.record.inputs.end()) {
                continue;
            }
            const auto last = last_.inputs.find(path);
            const bool hasChanged = last == last_.inputs.end() || last->second != now->second;
            if (const ImageCache::Entry art = images.get(path); art.image.isNull() && hasChanged) {
                throw FileError(request_.source, art.error);
            }
        }
        return images;
    }

    static QSet<QString> propsUsedBy(const std::vector<Level>& levels) {
        QSet<QString> used;
        for (const Level& level : levels) {
            used += propsInUse(level);
        }
        return used;
    }

    void deepenWithOwnSets(const ImageCache& images, const FitProgress& progress) {
        deepen(layout_.record.sets, images, progress);
        convertSetsToStoredForm();
    }

    /// The sets are merged first, so that the map's depth starts from what the others have taught.
    void deepenWithSharedSets(const ImageCache& images, const FitProgress& progress) {
        convertSetsToStoredForm();
        QSet<QString> used;
        for (const ImportRecord::Entry& entry : layout_.record.levels) {
            used += propsInUse(entry.level);
        }
        sets_->merge(used, conflicts_);
        deepen(sets_->merged(), images, progress);
        sets_->restoreNames();
    }

    void deepen(std::vector<PropSet>& sets, const ImageCache& images, const FitProgress& progress) {
        if (layout_.record.autoDepth) {
            giveLevelsDepth(
                layout_.record, sets, images,
                [this](const QString& path) { return reservedTiles(path); }, progress);
            sets_->dropUnusedThingSet();
        }
    }

    std::vector<TileProp> reservedTiles(const QString& levelPath) {
        std::vector<TileProp> joins = project_.tilePropsFor(layout_.record.sets);
        if (last_.paths().contains(levelPath) && QFileInfo::exists(levelPath)) {
            std::ranges::move(parseLevel(read_.read(levelPath), levelPath).settings.tileProps,
                              std::back_inserter(joins));
        }
        std::erase_if(joins, std::mem_fn(&TileProp::automatic));
        PropRenames importNames;
        for (auto name = sets_->renames().begin(); name != sets_->renames().end(); ++name) {
            importNames.insert(name.value(), name.key());
        }
        for (TileProp& made : joins) {
            renameUses(made, importNames);
        }
        return joins;
    }

    /// Writes the sets to JSON and reads them back, because only that form can be compared with the
    /// files. This also refuses what exceeds a limit of the format now, not when the level is
    /// opened. The levels get the same treatment.
    void convertSetsToStoredForm() {
        for (PropSet& set : layout_.record.sets) {
            set.props =
                readPropSet(Field(writePropSet(set, folder_), request_.source, folder_)).props;
        }
    }

    void mergeLevels() {
        for (ImportRecord::Entry& entry : layout_.record.levels) {
            entry.level =
                readLevel(Field(writeLevel(entry.level, folder_, {}), request_.source, folder_));
            const auto base =
                std::ranges::find(last_.levels, entry.path, &ImportRecord::Entry::path);
            std::optional<Level> stored;
            if (base == last_.levels.end() || !QFileInfo::exists(entry.path)) {
                levels_.push_back(entry.level);
                levels_.back().settings.walk = {project_.walk.step, project_.walk.jump};
            } else {
                stored = parseLevel(read_.read(entry.path), entry.path);
                levels_.push_back(updated(*stored, base->level, entry));
            }
            Level& level = levels_.back();
            if (!layout_.record.autoDepth) {
                sortByGraph(level, entry.level, request_.graphLayers);
            }
            linkSets(level, entry.path);
            adoptTileProps(level, project_.tilePropsFor(level.propSets));
            storedLevels_.push_back(std::move(stored));
            plan_.results << entry.path;
        }
        for (const ImportRecord::Entry& old : last_.levels) {
            if (!plan_.results.contains(old.path)) {
                plan_.notes << QObject::tr("%1 is no longer in the project, and was left as it is.")
                                   .arg(QFileInfo(old.path).fileName());
            }
        }
    }

    Level updated(Level ours, Level base, ImportRecord::Entry& fresh) {
        if (const Cell shift = findMapShift(base, fresh.level); shift != Cell()) {
            shiftLevel(base, fresh.level.settings.grid, shift);
            shiftLevel(ours, fresh.level.settings.grid, shift);
            plan_.notes << QObject::tr("%1 has moved by %2 columns and %3 rows, and what was added "
                                       "in Upstage has moved with it.")
                               .arg(stemOf(fresh.path), QString::number(shift.column),
                                    QString::number(shift.row));
        }
        keepIds(base, ours, fresh.level);
        propsSortedBefore_ += propsOfGraphLayers(ours);
        LevelMerge merge = mergeLevel(std::move(base), ours, fresh.level);
        conflicts_ += merge.conflicts;
        if (merge.lostPins > 0) {
            plan_.notes << QObject::tr(
                               "Pins removed with objects or tiles that are gone from %1: %2.")
                               .arg(stemOf(fresh.path), QString::number(merge.lostPins));
        }
        return std::move(merge.level);
    }

    void linkSets(Level& level, const QString& path) const {
        for (const PropSet& set : layout_.record.sets) {
            const auto linked = std::ranges::find(level.propSets, set.key, &PropSet::key);
            if (linked == level.propSets.end()) {
                level.propSets.push_back({set.key, set.path});
            } else if (linked->path != set.path) {
                throw FileError(path, QObject::tr("already has another prop set “%1”; give the "
                                                  "tileset of that name a new one")
                                          .arg(set.key));
            }
        }
    }

    /// Fills in the props of the sets that the import writes.
    Level withSets(Level level) {
        for (PropSet& linked : level.propSets) {
            if (const PropSet* set = mergedSet(linked.key)) {
                linked = *set;
            }
        }
        return level;
    }

    PropSet* mergedSet(const QString& key) {
        const auto set = std::ranges::find(sets_->merged(), key, &PropSet::key);
        return set != sets_->merged().end() ? &*set : nullptr;
    }

    /// Fits the props that are new on graph layers, and keeps the map's picture.
    void finishGraphLayers(std::size_t index, const ImageCache& images,
                           const FitProgress& progress) {
        if (storedLevels_[index] == levels_[index]) {
            return;
        }
        Level level = withSets(levels_[index]);
        if (request_.fit) {
            shapeGraphLayers(level, propsOfGraphLayers(level) - propsSortedBefore_, images,
                             progress);
        }
        // A designer who makes a layer sort in the editor sees its order there, and has chosen it.
        if (!layout_.record.graphLayers.isEmpty()) {
            const int characters =
                keepPictureOfGraphLayers(level, storedLevels_[index].value_or(Level()),
                                         idsOf(layout_.record.levels[index].level), images);
            if (characters > 0) {
                plan_.notes << QObject::tr("Characters that now stand behind tiles which the map "
                                           "drew them over: %1.")
                                   .arg(characters);
            }
        }
        for (PropSet& linked : std::exchange(level.propSets, levels_[index].propSets)) {
            if (PropSet* set = mergedSet(linked.key)) {
                *set = std::move(linked);
            }
        }
        levels_[index] = std::move(level);
    }

    /// Only one import sees a shared tileset change, so it mends the whole project.
    QStringList setsMadeFromTiles() const {
        QStringList paths;
        if (shares_ && !plan_.project.isEmpty()) {
            paths = listProjectFiles(plan_.project).sets;
        }
        for (const Level& level : levels_) {
            for (const TileProp& made : level.settings.tileProps) {
                const auto set =
                    std::ranges::find(level.propSets, setKeyOf(made.prop), &PropSet::key);
                paths << (set != level.propSets.end() ? set->path : QString());
            }
        }
        paths.removeDuplicates();
        return paths;
    }

    /// Lists the files to write. A file comes after the files that it names, and the record comes
    /// last.
    void collectFiles() {
        Q_ASSERT(levels_.size() == layout_.record.levels.size());
        QStringList sources = imagesOf(layout_.record.sets) << source_;
        sources.removeIf([&](const QString& path) { return layout_.images.contains(path); });
        PlannedFiles files(plan_, std::move(sources), last_.paths());
        for (const PropSet& set : sets_->merged()) {
            if (levels_.empty()) {
                plan_.results << set.path;
            } else if (shares_) {
                files.own(set.path);
                files.own(recordPathFor(set.path));
            }
        }
        for (const auto& [path, image] : layout_.images) {
            layout_.record.images[path] = files.addImage(path, image, last_);
        }
        if (sets_->haveTilesMoved()) {
            for (FileContents& file : sets_->mendOtherSets(setsMadeFromTiles())) {
                files.own(file.path);
                files.add(std::move(file));
            }
        }
        for (FileContents& file : sets_->takeFiles()) {
            files.add(std::move(file));
        }
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            if (const QString& path = layout_.record.levels[i].path;
                storedLevels_[i] != levels_[i]) {
                files.add({path, levelText(levels_[i], path)});
            }
        }
        plan_.basis = read_.all();
        if (plan_.updates) {
            files.own(recordPathFor(output_));
        }
        files.add({recordPathFor(output_), importRecordText(layout_.record)});
        std::stable_partition(plan_.obstacles.begin(), plan_.obstacles.end(),
                              [&](const QString& path) { return plan_.results.contains(path); });
    }

    const ImportRequest& request_;
    QString source_;
    QString output_;
    QDir folder_;
    /// The record of the last import. It is empty unless the plan updates that import.
    ImportRecord last_;
    ImportLayout layout_;
    std::vector<Level> levels_;
    /// Its path is empty if there is none.
    Project project_;
    bool shares_ = false;
    ReadFiles read_;
    std::optional<ImportSets> sets_;
    /// The props that were on graph layers before this import. They are not fitted again.
    QSet<QString> propsSortedBefore_;
    /// What the files hold now. A file whose contents do not change is not written, so it keeps any
    /// formatting by hand.
    std::vector<std::optional<Level>> storedLevels_;
    int conflicts_ = 0;
    ImportPlan plan_;
};

} // namespace

ImportPlan planImport(Imported imported, const ImportRequest& request,
                      const FitProgress& progress) {
    finishSaves(request.output);
    return ImportPlanner(request).plan(std::move(imported), progress);
}

ImportRecord earlierImport(const QString& source, const QString& output) {
    try {
        ImportRecord record = readImportRecord(recordPathFor(output));
        return isRecordOf(record, resolvedPath(source)) ? std::move(record) : ImportRecord();
    } catch (const FileError&) {
        return {};
    }
}

ImportRequest requestToRepeat(const ImportRecord& record) {
    return {.source = record.source, .output = record.output, .waitsForArt = true};
}

QStringList imagesOf(std::vector<PropSet> sets) {
    QStringList paths;
    for (PropSet& set : sets) {
        for (Prop& prop : set.props) {
            forEachImage(prop, [&](const QString& path) { paths << path; });
        }
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace upstage
