#include "import/import_plan.hpp"

#include "authoring/depth/chosen_layers.hpp"
#include "formats/images.hpp"
#include "formats/joint_save.hpp"
#include "formats/json_text.hpp"
#include "formats/level_files.hpp"
#include "formats/level_format.hpp"
#include "formats/props_format.hpp"
#include "import/import_layout.hpp"
#include "import/map_depth.hpp"
#include "import/merge/level_merge.hpp"
#include "import/merge/prop_merge.hpp"
#include "import/merge/stable_ids.hpp"
#include "import/sources.hpp"
#include "model/prop_edits.hpp"
#include "problems/level_limits.hpp"

namespace upstage {
namespace {

/// Returns whether the record belongs to this source. A source that was moved still counts.
bool isRecordOf(const ImportRecord& record, const QString& source) {
    return record.source == source ||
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
        const bool autoDepth = !imported.levels.empty() && (request_.autoDepth || last_.autoDepth);
        QStringList graphLayers = last_.graphLayers + request_.graphLayers;
        graphLayers.removeDuplicates();
        if (autoDepth) {
            giveLevelsDepth(imported, graphLayers, last_, request_.source, progress);
        }
        layout_ = choosePaths(std::move(imported), source_, output_, last_);
        layout_.record.autoDepth = autoDepth;
        layout_.record.graphLayers = graphLayers;
        layout_.record.notes = plan_.notes;
        plan_.earlierNotes = last_.notes;
        convertToStoredForm();
        mergeLevels();
        mergeSets();
        checkLevelLimits();
        for (std::size_t index = 0; index < levels_.size() && !autoDepth; ++index) {
            finishGraphLayers(index, progress);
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

    /// Writes the import to JSON and reads it back, because only that form can be compared with the
    /// files. This also refuses what exceeds a limit of the format now, not when the level is
    /// opened.
    void convertToStoredForm() {
        for (PropSet& set : layout_.record.sets) {
            set.props =
                readPropSet(Field(writePropSet(set, folder_), request_.source, folder_)).props;
        }
        for (ImportRecord::Entry& entry : layout_.record.levels) {
            entry.level =
                readLevel(Field(writeLevel(entry.level, folder_, {}), request_.source, folder_));
        }
    }

    void mergeLevels() {
        for (ImportRecord::Entry& entry : layout_.record.levels) {
            const auto base =
                std::ranges::find(last_.levels, entry.path, &ImportRecord::Entry::path);
            std::optional<Level> ours;
            if (base == last_.levels.end() || !QFileInfo::exists(entry.path)) {
                levels_.push_back(entry.level);
            } else {
                ours = readLevelAlone(entry.path);
                keepIds(base->level, *ours, entry.level);
                propsSortedBefore_ += propsOfGraphLayers(*ours);
                LevelMerge merge = mergeLevel(base->level, *ours, entry.level);
                conflicts_ += merge.conflicts;
                if (merge.lostPins > 0) {
                    plan_.notes
                        << QObject::tr(
                               "Pins removed with objects or tiles that are gone from %1: %2.")
                               .arg(stemOf(entry.path), QString::number(merge.lostPins));
                }
                levels_.push_back(std::move(merge.level));
            }
            if (!layout_.record.autoDepth) {
                sortByGraph(levels_.back(), entry.level, request_.graphLayers);
            }
            linkSets(levels_.back(), entry.path);
            storedLevels_.push_back(std::move(ours));
            plan_.results << entry.path;
        }
        for (const ImportRecord::Entry& old : last_.levels) {
            if (!plan_.results.contains(old.path)) {
                plan_.notes << QObject::tr("%1 is no longer in the project, and was left as it is.")
                                   .arg(QFileInfo(old.path).fileName());
            }
        }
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

    void mergeSets() {
        QSet<QString> used;
        for (const Level& level : levels_) {
            used += propsInUse(level);
        }
        for (const PropSet& fresh : layout_.record.sets) {
            const auto base = std::ranges::find(last_.sets, fresh.path, &PropSet::path);
            if (base == last_.sets.end() || !QFileInfo::exists(fresh.path)) {
                sets_.push_back(fresh);
                continue;
            }
            QSet<QString> needed;
            for (const Prop& prop : fresh.props) {
                if (used.contains(fresh.key + u'/' + prop.name)) {
                    needed.insert(prop.name);
                }
            }
            const PropSet ours = LevelFiles().loadSet(fresh.path);
            storedProps_[fresh.path] = ours.props;
            sets_.push_back(mergePropSet(*base, ours, fresh, needed, conflicts_));
            sets_.back().key = fresh.key;
        }
        for (std::size_t i = 0; i < sets_.size() && levels_.empty(); ++i) {
            plan_.results << sets_[i].path;
        }
    }

    /// Fills in the props of the sets that the import writes.
    Level withSets(Level level) const {
        for (PropSet& linked : level.propSets) {
            if (const auto set = std::ranges::find(sets_, linked.key, &PropSet::key);
                set != sets_.end()) {
                linked = *set;
            }
        }
        return level;
    }

    void checkLevelLimits() const {
        const ImageCache images(layout_.images);
        for (const Level& level : levels_) {
            withinLimits(withSets(level), request_.source, images);
        }
    }

    /// Fits the props that are new on graph layers, and keeps the map's picture.
    void finishGraphLayers(std::size_t index, const FitProgress& progress) {
        if (storedLevels_[index] == levels_[index]) {
            return;
        }
        const ImageCache images(layout_.images);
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
            if (const auto set = std::ranges::find(sets_, linked.key, &PropSet::key);
                set != sets_.end()) {
                *set = std::move(linked);
            }
        }
        levels_[index] = std::move(level);
    }

    /// Lists the files to write. A file comes after the files that it names, and the record comes
    /// last.
    void collectFiles() {
        Q_ASSERT(levels_.size() == layout_.record.levels.size());
        Q_ASSERT(sets_.size() == layout_.record.sets.size());
        ownFiles_ = last_.paths();
        sources_ = imagesOf(layout_.record.sets) << source_;
        sources_.removeIf([&](const QString& path) { return layout_.images.contains(path); });
        for (const auto& [path, image] : layout_.images) {
            addImage(path, pngBytes(image));
        }
        for (const PropSet& set : sets_) {
            if (const auto stored = storedProps_.find(set.path);
                stored == storedProps_.end() || stored->second != set.props) {
                addFile(set.path, jsonText(writePropSet(set, folder_)));
            }
        }
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            QStringList setPaths;
            for (const PropSet& set : levels_[i].propSets) {
                setPaths << set.path;
            }
            if (storedLevels_[i] != levels_[i]) {
                addFile(layout_.record.levels[i].path,
                        jsonText(writeLevel(levels_[i], folder_, setPaths)));
            }
        }
        if (plan_.updates) {
            ownFiles_ << recordPathFor(output_);
        }
        addFile(recordPathFor(output_), importRecordText(layout_.record));
        std::stable_partition(plan_.obstacles.begin(), plan_.obstacles.end(),
                              [&](const QString& path) { return plan_.results.contains(path); });
    }

    /// Adds an image. If the user has edited the file, it stays. If the source has changed it too,
    /// it is an obstacle.
    void addImage(const QString& path, QByteArray bytes) {
        const QString& digest = layout_.record.images[path] = imageDigest(bytes);
        if (const auto last = last_.images.find(path);
            last != last_.images.end() && QFileInfo(path).isFile()) {
            if (last->second == digest) {
                return;
            }
            if (last->second == imageDigest(readFile(path))) {
                ownFiles_ << path;
            }
        }
        addFile(path, std::move(bytes));
    }

    void addFile(const QString& path, QByteArray bytes) {
        const QFileInfo file(path);
        if (file.exists() && std::ranges::any_of(sources_, [&](const QString& source) {
                return QFileInfo(source) == file;
            })) {
            throw FileError(path, QObject::tr("is being imported, and cannot be written over"));
        }
        if (file.isFile() && readFile(path) == bytes) {
            return;
        }
        if (file.exists() && !ownFiles_.contains(path)) {
            plan_.obstacles << path;
        }
        plan_.files.push_back({path, std::move(bytes)});
    }

    const ImportRequest& request_;
    QString source_;
    QString output_;
    QDir folder_;
    /// The record of the last import. It is empty unless the plan updates that import.
    ImportRecord last_;
    ImportLayout layout_;
    std::vector<Level> levels_;
    std::vector<PropSet> sets_;
    /// The props that were on graph layers before this import. They are not fitted again.
    QSet<QString> propsSortedBefore_;
    /// What the files hold now. A file whose contents do not change is not written, so it keeps any
    /// formatting by hand.
    std::vector<std::optional<Level>> storedLevels_;
    std::map<QString, std::vector<Prop>> storedProps_;
    QStringList ownFiles_;
    QStringList sources_;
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

void writeImport(const ImportPlan& plan) {
    QStringList paths{plan.output};
    for (const FileContents& file : plan.files) {
        makeFolder(QFileInfo(file.path).path());
        paths << file.path;
    }
    const FolderLocks locks(paths);
    writeJointly(plan.files, plan.output);
}

} // namespace upstage
