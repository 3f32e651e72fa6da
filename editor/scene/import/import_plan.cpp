#include "scene/import/import_plan.hpp"

#include "formats/images.hpp"
#include "formats/json_text.hpp"
#include "formats/level_files.hpp"
#include "formats/level_format.hpp"
#include "formats/props_format.hpp"
#include "model/prop_edits.hpp"
#include "scene/import/graph_layers.hpp"
#include "scene/import/import_layout.hpp"
#include "scene/import/level_merge.hpp"
#include "scene/import/prop_merge.hpp"

namespace upstage {
namespace {

/// A source that has been moved is still the same.
bool isRecordOf(const ImportRecord& record, const QString& source) {
    return record.source == source ||
           (!QFileInfo::exists(record.source) && stemOf(record.source) == stemOf(source));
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

class ImportPlanner {
public:
    explicit ImportPlanner(const ImportRequest& request)
        : request_(request), source_(resolvedPath(request.source)),
          output_(resolvedPath(request.output)), folder_(QFileInfo(output_).dir()) {}

    ImportPlan plan(Imported imported) {
        refuseWrongOutput(imported);
        refuseUnknownLayers(imported, request_.graphLayers, request_.source);
        plan_.notes = imported.notes;
        if (const QString path = recordPathFor(output_);
            !request_.replace && QFileInfo::exists(path)) {
            last_ = readImportRecord(path);
            plan_.updates = isRecordOf(last_, source_);
            last_ = plan_.updates ? std::move(last_) : ImportRecord();
        }
        layout_ = layOut(std::move(imported), source_, output_, last_);
        mergeLevels();
        mergeSets();
        collectFiles();
        if (clashes_ > 0) {
            plan_.notes << QObject::tr("Changed both here and in %1, which took precedence: %2 of "
                                       "the tiles, objects and settings.")
                               .arg(QFileInfo(source_).fileName(), QString::number(clashes_));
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
    }

    void mergeLevels() {
        for (ImportRecord::Entry& entry : layout_.record.levels) {
            const auto base = std::ranges::find(last_.levels, entry.key, &ImportRecord::Entry::key);
            if (base == last_.levels.end() || !QFileInfo::exists(entry.path)) {
                levels_.push_back(entry.level);
            } else {
                keepIds(base->level, entry.level);
                const Level ours = LevelFiles().load(entry.path);
                sortedBefore_ += propsOfGraphLayers(ours);
                LevelMerge merge = mergeLevel(base->level, ours, entry.level);
                clashes_ += merge.clashes;
                if (merge.lostPins > 0) {
                    plan_.notes << QObject::tr(
                                       "Pins removed with objects that are gone from %1: %2.")
                                       .arg(stemOf(entry.path), QString::number(merge.lostPins));
                }
                levels_.push_back(std::move(merge.level));
            }
            sortByGraph(levels_.back(), request_.graphLayers);
            linkSets(levels_.back(), entry.path);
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
            sets_.push_back(
                mergePropSet(*base, LevelFiles().loadSet(fresh.path), fresh, needed, clashes_));
            sets_.back().key = fresh.key;
        }
        ImageCache images(layout_.images);
        for (std::size_t i = 0; i < levels_.size() && request_.fit; ++i) {
            fitUnshaped(sets_, propsOfGraphLayers(levels_[i]) - sortedBefore_,
                        levels_[i].settings.view, images);
        }
        if (levels_.empty()) {
            plan_.results << output_;
        }
    }

    /// A file comes after those that it names, and the record last.
    void collectFiles() {
        ownFiles_ = last_.paths() + imagesOf(last_.sets);
        sources_ = imagesOf(layout_.record.sets) << source_;
        sources_.removeIf([&](const QString& path) { return layout_.images.contains(path); });
        for (const auto& [path, image] : layout_.images) {
            addFile(path, pngBytes(image));
        }
        for (const PropSet& set : sets_) {
            addChecked(set.path, writePropSet(set, folder_), readPropSet);
        }
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            QStringList setPaths;
            for (const PropSet& set : levels_[i].propSets) {
                setPaths << set.path;
            }
            addChecked(plan_.results[static_cast<qsizetype>(i)],
                       writeLevel(levels_[i], folder_, setPaths), readLevel);
        }
        if (plan_.updates) {
            ownFiles_ << recordPathFor(output_);
        }
        addFile(recordPathFor(output_), importRecordText(layout_.record));
    }

    /// What passes a limit of the format is refused now, and not when it is opened.
    template <typename Reader>
    void addChecked(const QString& path, const Json& json, Reader read) {
        read(Field(json, request_.source, folder_));
        addFile(path, jsonText(json));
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
        if (file.exists() && !ownFiles_.contains(path) && !request_.replace) {
            plan_.obstacles << path;
        }
        plan_.files.push_back({path, std::move(bytes)});
    }

    const ImportRequest& request_;
    QString source_;
    QString output_;
    QDir folder_;
    /// Empty unless the plan updates.
    ImportRecord last_;
    ImportLayout layout_;
    std::vector<Level> levels_;
    std::vector<PropSet> sets_;
    /// These have had their turn to be fitted.
    QSet<QString> sortedBefore_;
    QStringList ownFiles_;
    QStringList sources_;
    int clashes_ = 0;
    ImportPlan plan_;
};

} // namespace

ImportPlan planImport(Imported imported, const ImportRequest& request) {
    return ImportPlanner(request).plan(std::move(imported));
}

bool wasImported(const QString& source, const QString& output) {
    try {
        return isRecordOf(readImportRecord(recordPathFor(output)), resolvedPath(source));
    } catch (const FileError&) {
        return false;
    }
}

void writeImport(const ImportPlan& plan) {
    for (const FileContents& file : plan.files) {
        makeFolder(QFileInfo(file.path).path());
    }
    writeFiles(plan.files);
}

} // namespace upstage
