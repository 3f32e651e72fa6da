#include "formats/level_files.hpp"

#include "formats/joint_save.hpp"
#include "formats/json_text.hpp"
#include "formats/level_format.hpp"
#include "formats/project_format.hpp"
#include "formats/props_format.hpp"
#include "model/names.hpp"
#include "model/prop_edits.hpp"

namespace upstage {
namespace {

/// A level that was saved during a read is read again, up to this many times in all.
constexpr int maxReadAttempts = 5;

QDir folderOf(const QString& path) {
    return QFileInfo(resolvedPath(path)).dir();
}

QString keyForSet(const QString& path) {
    return stemOf(path).isEmpty() ? QStringLiteral("props") : stemOf(path);
}

FileContents fileOfSet(const PropSet& set, const QString& path) {
    return {path, propSetText(set, path)};
}

template <typename Work>
bool failsOnFile(Work work) {
    try {
        work();
        return false;
    } catch (const FileError&) {
        return true;
    }
}

bool canWrite(const PropSet& set, const QString& path) {
    return !failsOnFile([&] { checkWritable(fileOfSet(set, path)); });
}

} // namespace

QByteArray canonicalText(const QString& path) {
    finishSaves(path);
    const QDir folder = folderOf(path);
    const Json json = parseJson(readFile(path), path);
    const Field root(json, path, folder);
    if (Record(root)["format"].text() == QLatin1String(propsFormat)) {
        return jsonText(writePropSet(readPropSet(root), folder));
    }
    if (Record(root)["format"].text() == QLatin1String(projectFormat)) {
        return projectText(loadProject(path));
    }
    return levelText(readLevel(root), path);
}

Level parseLevel(const QByteArray& bytes, const QString& path, Typos* typos) {
    return readLevel(Field(parseJson(bytes, path), path, folderOf(path), typos));
}

PropSet parsePropSet(const QByteArray& bytes, const QString& path, Typos* typos) {
    PropSet set = readPropSet(Field(parseJson(bytes, path), path, folderOf(path), typos));
    set.key = keyForSet(path);
    set.path = path;
    return set;
}

QByteArray levelText(const Level& level, const QString& path) {
    QStringList paths;
    for (const PropSet& set : level.propSets) {
        paths << set.path;
    }
    return jsonText(writeLevel(level, folderOf(path), paths));
}

QByteArray propSetText(PropSet set, const QString& path) {
    const QDir folder = folderOf(path);
    changeImagePaths(set, [&](const QString& image) { return anchoredPath(image, folder.path()); });
    return jsonText(writePropSet(set, folder));
}

bool LevelFiles::takeSavedSet(const LevelFiles& other, const QString& path) {
    if (!other.savedSets_.contains(path) || digests_.value(path) == other.digests_[path]) {
        return false;
    }
    savedSets_[path] = other.savedSets_[path];
    digests_[path] = other.digests_[path];
    return true;
}

Level LevelFiles::load(const QString& path) {
    finishSaves(path);
    for (int attempt = 1;; ++attempt) {
        LevelFiles next;
        next.path_ = resolvedPath(path);
        next.readLevelFile();
        Level level = next.saved_;
        for (PropSet& set : level.propSets) {
            next.readSetFile(set);
        }
        if (!QFileInfo(path).isFile() || (!finishSaves(path) && next.changedOnDisk().isEmpty()) ||
            attempt == maxReadAttempts) {
            *this = std::move(next);
            return level;
        }
    }
}

PropSet LevelFiles::loadSet(const QString& path) {
    // A known set is not read again. That would mark another program's changes as seen, while the
    // level keeps its own copy.
    if (!savedSets_.contains(path)) {
        return readSet(path);
    }
    PropSet set = savedSets_[path];
    set.key = keyForSet(path);
    set.path = path;
    return set;
}

PropSet LevelFiles::readSet(const QString& path) {
    const QByteArray bytes = readFile(path);
    PropSet set = parsePropSet(bytes, path, &typos_);
    digests_[path] = digestOf(bytes);
    savedSets_[path] = set;
    return set;
}

LevelFiles::SaveResult LevelFiles::save(const Level& level, const QString& path) {
    const QString target = resolvedPath(path);
    finishSaves(target);
    const QStringList paths = chooseSetPaths(level, target);
    const FolderLocks locks(paths + QStringList{target});
    const std::vector<FileContents> files = changedFiles(level, target, paths);
    SaveResult result;
    std::vector<FileContents> withBackups = files;
    for (const FileContents& file : files) {
        if (overwritesUnseen(file, target)) {
            result.backups << pathBeside(file.path, "replaced");
            withBackups.push_back({result.backups.back(), readFile(file.path)});
        }
    }
    writeJointly(withBackups, target);

    if (target != path_) {
        digests_.remove(std::exchange(path_, target));
    }
    for (const FileContents& file : files) {
        digests_[file.path] = digestOf(file.bytes);
    }
    saved_ = level;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        PropSet& set = saved_.propSets[i];
        if (set.path != paths[i]) {
            result.pathChanges.push_back({set.key, set.path, paths[i]});
            if (set.path.isEmpty()) {
                createdFiles_[set.key] = paths[i];
            } else {
                result.movedSets << paths[i];
                digests_.remove(set.path);
                savedSets_.remove(set.path);
            }
        }
        if (PropSet whole = std::exchange(set, {set.key, paths[i]}); !whole.missing) {
            savedSets_[paths[i]] = std::move(whole);
        }
    }
    return result;
}

QStringList LevelFiles::conflicts(const Level& level, const QString& path) const {
    const QString target = resolvedPath(path);
    QStringList both;
    // Handle the usual case without writing out a level that may be large.
    if (changedOnDisk().isEmpty() && std::ranges::all_of(level.propSets, [&](const PropSet& set) {
            return digests_.contains(set.path);
        })) {
        return both;
    }
    for (const FileContents& file : changedFiles(level, target, chooseSetPaths(level, target))) {
        if (overwritesUnseen(file, target)) {
            both << file.path;
        }
    }
    return both;
}

/// Returns whether the write would replace changes that were never read. A designer who picks a new
/// path for the level has already agreed to replace that file.
bool LevelFiles::overwritesUnseen(const FileContents& file, const QString& levelPath) const {
    const QByteArray now = digestOnDisk(file.path);
    return (file.path != levelPath || levelPath == path_) && !now.isEmpty() &&
           now != digests_.value(file.path) && now != digestOf(file.bytes);
}

QStringList LevelFiles::changedOnDisk() const {
    QStringList changed = digests_.keys();
    changed.removeIf([&](const QString& path) { return digestOnDisk(path) == digests_[path]; });
    changed.sort();
    return changed;
}

QStringList LevelFiles::editedAndChanged(const Level& level) const {
    QStringList both = changedOnDisk();
    both.removeIf([&](const QString& path) {
        const bool edited = path == path_
                                ? !isLevelUnchanged(level)
                                : std::ranges::any_of(level.propSets, [&](const PropSet& set) {
                                      return set.path == path && !isUnchanged(set);
                                  });
        return !edited || !QFileInfo::exists(path);
    });
    return both;
}

Level LevelFiles::reload(Level level) {
    // A file that is gone stays in memory, and the next save writes it again.
    QStringList changed = changedOnDisk();
    changed.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    LevelFiles next = *this;
    const std::vector<PropSet> open = level.propSets;
    if (changed.contains(path_)) {
        next.readLevelFile();
        level = next.saved_;
    }
    for (PropSet& set : level.propSets) {
        const QString path = set.path;
        const auto same = std::ranges::find_if(
            open, [&](const PropSet& other) { return other.key == set.key && other.path == path; });
        if (same != open.end() && !changed.contains(path)) {
            set = *same;
        } else {
            next.readSetFile(set);
        }
    }
    // Forget the changed files that were not read again. The level no longer uses them.
    for (const QString& path : changed) {
        if (next.digests_[path] == digests_[path]) {
            next.digests_.remove(path);
            next.savedSets_.remove(path);
        }
    }
    *this = std::move(next);
    return level;
}

bool LevelFiles::differs(const Level& level) const {
    return !isLevelUnchanged(level) ||
           !std::ranges::all_of(level.propSets,
                                [&](const PropSet& set) { return isUnchanged(set); });
}

void LevelFiles::readLevelFile() {
    const QByteArray bytes = readFile(path_);
    saved_ = parseLevel(bytes, path_, &typos_);
    digests_[path_] = digestOf(bytes);
}

void LevelFiles::readSetFile(PropSet& set) {
    set.missing = !QFileInfo::exists(set.path);
    if (set.missing) {
        digests_[set.path] = {};
    } else {
        const QString key = set.key;
        set = readSet(set.path);
        set.key = key;
    }
}

QStringList LevelFiles::chooseSetPaths(const Level& level, const QString& levelPath) const {
    QStringList paths;
    for (const PropSet& set : level.propSets) {
        // A set in a full, read-only or deleted folder moves, or it would block saving anywhere.
        const bool unwritable = levelPath != path_ && !set.path.isEmpty() && needsWriting(set) &&
                                !canWrite(set, set.path);
        // A level that names one file twice, or itself, would not open again.
        const bool taken = paths.contains(set.path) || set.path == levelPath;
        paths << (unwritable || taken ? QString() : set.path);
    }
    const auto fileFor = [&](const QString& stem) {
        return folderOf(levelPath).filePath(stem + ".props.json");
    };
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if (!paths[i].isEmpty()) {
            continue;
        }
        const PropSet& set = level.propSets[i];
        // Reuse the file that an earlier save created, unless the set has moved away from it since.
        const QString created = createdFiles_.value(set.key);
        if (set.path.isEmpty() && digests_.contains(created) && !paths.contains(created) &&
            created != levelPath && canWrite(set, created)) {
            paths[i] = created;
        } else {
            paths[i] = fileFor(unusedName(
                set.key == u"own" ? stemOf(levelPath) : set.key, [&](const QString& stem) {
                    return QFileInfo::exists(fileFor(stem)) || paths.contains(fileFor(stem));
                }));
        }
    }
    return paths;
}

/// Returns the files to write. The sets come first, so a level on disk never names a missing set.
std::vector<FileContents> LevelFiles::changedFiles(const Level& level, const QString& path,
                                                   const QStringList& paths) const {
    Q_ASSERT(paths.size() == std::ssize(level.propSets));
    std::vector<FileContents> files;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const PropSet& set = level.propSets[i];
        if (needsWriting(set) || paths[i] != set.path) {
            files.push_back(fileOfSet(set, paths[i]));
        }
    }
    if (path != path_ || !isLevelUnchanged(level) || digestOnDisk(path) != digests_[path]) {
        files.push_back({path, jsonText(writeLevel(level, folderOf(path), paths))});
    }
    return files;
}

bool LevelFiles::isUnchanged(const PropSet& set) const {
    const auto saved = savedSets_.constFind(set.path);
    return set.missing || (saved != savedSets_.cend() && saved->props == set.props &&
                           saved->unknown == set.unknown);
}

bool LevelFiles::needsWriting(const PropSet& set) const {
    const QString& path = set.path;
    return !isUnchanged(set) || (!set.missing && digestOnDisk(path) != digests_.value(path) &&
                                 failsOnFile([&] { parsePropSet(readFile(path), path); }));
}

bool LevelFiles::isLevelUnchanged(const Level& level) const {
    const auto sameLink = [&](const PropSet& now, const PropSet& saved) {
        return now.key == saved.key && now.path == saved.path;
    };
    return level.settings == saved_.settings && level.pins == saved_.pins &&
           level.layers == saved_.layers &&
           std::ranges::equal(level.propSets, saved_.propSets, sameLink);
}

} // namespace upstage
