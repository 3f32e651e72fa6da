#include "project/project_draft.hpp"

#include "formats/joint_save.hpp"
#include "formats/level_files.hpp"
#include "formats/project_format.hpp"

#include <algorithm>

namespace upstage {

ProjectDraft::ProjectDraft(const QString& projectPath) {
    finishSaves(projectPath);
    files_ = listProjectFiles(projectPath);
    project_.now = parseProject(read(resolvedPath(projectPath)), projectPath);
    project_.before = digestOf(projectText(project_.now));
}

QByteArray ProjectDraft::read(const QString& path) {
    QByteArray bytes = readFile(path);
    digests_.insert(path, digestOf(bytes));
    return bytes;
}

Level& ProjectDraft::level(const QString& path) {
    if (!levels_.contains(path)) {
        Level level = parseLevel(read(path), path);
        const QByteArray before = digestOf(levelText(level, path));
        levels_[path] = {std::move(level), before};
    }
    return levels_[path].now;
}

PropSet& ProjectDraft::set(const QString& path) {
    if (!sets_.contains(path)) {
        PropSet set = parsePropSet(read(path), path);
        const QByteArray before = digestOf(propSetText(set, path));
        sets_[path] = {std::move(set), before};
    }
    return sets_[path].now;
}

ImportRecord& ProjectDraft::record(const QString& path) {
    if (!records_.contains(path)) {
        ImportRecord record = parseImportRecord(read(path), path);
        const QByteArray before = digestOf(importRecordText(record));
        records_[path] = {std::move(record), before};
    }
    return records_[path].now;
}

QStringList ProjectDraft::levelsLinking(const QStringList& sets) {
    const auto links = [&](const Level& level) {
        return std::ranges::any_of(level.propSets,
                                   [&](const PropSet& set) { return sets.contains(set.path); });
    };
    QStringList paths = files_.levels;
    paths.removeIf([&](const QString& path) {
        return !links(levels_.contains(path) ? levels_[path].now : readLevelAlone(path));
    });
    return paths;
}

void ProjectDraft::putLevel(const QString& path, Level level) {
    levels_[path].now = std::move(level);
}

void ProjectDraft::putSet(PropSet set) {
    const QString path = set.path;
    sets_[path].now = std::move(set);
}

void ProjectDraft::putRecord(ImportRecord record) {
    const QString path = recordPathFor(record.output);
    records_[path].now = std::move(record);
}

void ProjectDraft::remove(const QString& path) {
    Q_ASSERT(digests_.contains(path));
    removed_ << path;
}

Revision ProjectDraft::revision() const {
    Revision revision{project_.now.path, {}, removed_, digests_};
    const auto add = [&](const QString& path, QByteArray text, const QByteArray& before) {
        if (!removed_.contains(path) && digestOf(text) != before) {
            revision.files.push_back({path, std::move(text)});
        }
    };
    // A file comes after the files that it names.
    for (const auto& [path, set] : sets_) {
        add(path, propSetText(set.now, path), set.before);
    }
    for (const auto& [path, level] : levels_) {
        add(path, levelText(level.now, path), level.before);
    }
    for (const auto& [path, record] : records_) {
        add(path, importRecordText(record.now), record.before);
    }
    add(project_.now.path, projectText(project_.now), project_.before);
    return revision;
}

} // namespace upstage
