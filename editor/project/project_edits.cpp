#include "project/project_edits.hpp"

#include "model/names.hpp"
#include "model/prop_edits.hpp"
#include "model/set_paths.hpp"

#include <QFileInfo>

#include <algorithm>

namespace upstage {
namespace {

QStringList setsOf(const std::vector<SetProps>& props) {
    QStringList sets;
    for (const SetProps& some : props) {
        sets << some.set;
    }
    return sets;
}

QStringList referencesIn(const Level& level, const std::vector<SetProps>& props) {
    QStringList references;
    for (const SetProps& some : props) {
        const PropSet* set = findSetByPath(level.propSets, some.set);
        for (qsizetype index = 0; set != nullptr && index < some.names.size(); ++index) {
            references << set->key + u'/' + some.names[index];
        }
    }
    return references;
}

/// Makes the editor's own edits to a level. `set` is the only set whose props they may need.
/// Returns that set as they leave it.
template <typename MakeEdits>
PropSet editLevel(Level& level, const PropSet& set, MakeEdits makeEdits) {
    const std::vector<PropSet> links = level.propSets;
    const auto index = std::ranges::find(links, set.path, &PropSet::path) - links.begin();
    level.propSets[index] = set;
    level.propSets[index].key = links[index].key;
    Document document(std::move(level));
    document.commit({}, makeEdits(document, links[index].key + u'/'));
    level = std::move(document).takeLevel();
    return std::exchange(level.propSets, links)[index];
}

void followMove(ImportRecord& record, const QString& from, const QString& to) {
    const auto follow = [&](QString& path) { path = path == from ? to : path; };
    follow(record.source);
    follow(record.output);
    for (PropSet& set : record.sets) {
        follow(set.path);
    }
    for (ImportRecord::Entry& entry : record.levels) {
        follow(entry.path);
    }
}

void checkNewPath(ProjectDraft& draft, const QString& from, const QString& to) {
    const QStringView ending =
        from.endsWith(levelEnding, Qt::CaseInsensitive) ? levelEnding : propsEnding;
    if (!to.endsWith(ending) || stemOf(to).isEmpty()) {
        throw FileError(to, QObject::tr("must have a name that ends in %1").arg(ending));
    }
    if (findProject(to) != draft.project().path) {
        throw FileError(to, QObject::tr("would not be in the project"));
    }
    if (QFileInfo::exists(to)) {
        throw FileError(to, QObject::tr("is already there"));
    }
}

} // namespace

qsizetype countUses(const Document& document, const std::vector<SetProps>& props) {
    qsizetype count = 0;
    for (const QString& reference : referencesIn(document.level(), props)) {
        count += countUses(document, reference);
    }
    return count;
}

std::vector<PropUses> findUses(ProjectDraft& draft, const std::vector<SetProps>& props) {
    std::vector<PropUses> uses;
    for (const QString& path : draft.levelsLinking(setsOf(props))) {
        if (const qsizetype count = countUses(Document(draft.level(path)), props); count > 0) {
            uses.push_back({path, count});
        }
    }
    return uses;
}

void renamePropEverywhere(ProjectDraft& draft, const QString& set, const QString& name,
                          const QString& newName) {
    const PropSet before = draft.set(set);
    if (!indexByName(before.props, name) || newName.isEmpty() ||
        indexByName(before.props, newName)) {
        throw FileError(set,
                        QObject::tr("has no prop “%1”, or has “%2” already").arg(name, newName));
    }
    for (const QString& path : draft.levelsLinking({set})) {
        draft.set(set).props =
            editLevel(draft.level(path), before, [&](const Document& document, const QString& key) {
                return renameProp(document, key + name, newName);
            }).props;
    }
    for (SharedTileProp& shared : draft.project().tileProps) {
        if (const QString key = setKeyOf(shared.made.prop) + u'/'; shared.set == set) {
            renameUses(shared.made, {{key + name, key + newName}});
        }
    }
}

void removePropsEverywhere(ProjectDraft& draft, const std::vector<SetProps>& props) {
    for (const SetProps& some : props) {
        PropSet& set = draft.set(some.set);
        for (const QString& path : draft.levelsLinking({some.set})) {
            editLevel(draft.level(path), set, [&](const Document& document, const QString&) {
                return removeProps(document, referencesIn(document.level(), {some}));
            });
        }
        std::erase_if(set.props, [&](const Prop& prop) { return some.names.contains(prop.name); });
        std::erase_if(draft.project().tileProps, [&](const SharedTileProp& shared) {
            return shared.set == some.set && some.names.contains(propNameOf(shared.made.prop));
        });
    }
}

void moveFile(ProjectDraft& draft, const QString& from, const QString& to) {
    checkNewPath(draft, from, to);
    if (from.endsWith(levelEnding, Qt::CaseInsensitive)) {
        draft.putLevel(to, draft.level(from));
    } else {
        PropSet set = draft.set(from);
        set.path = to;
        draft.putSet(std::move(set));
        for (const QString& path : draft.levelsLinking({from})) {
            std::ranges::find(draft.level(path).propSets, from, &PropSet::path)->path = to;
        }
        for (SharedTileProp& shared : draft.project().tileProps) {
            shared.set = shared.set == from ? to : shared.set;
        }
    }
    draft.remove(from);
    for (const QString& path : draft.files().records) {
        if (readImportRecord(path).paths().contains(from)) {
            ImportRecord& record = draft.record(path);
            followMove(record, from, to);
            if (record.output == to) {
                draft.putRecord(record);
                draft.remove(path);
            }
        }
    }
}

void changeSettings(ProjectDraft& draft, const Project& changed) {
    Project& project = draft.project();
    const Project before = std::exchange(project, changed);
    project.tileProps = before.tileProps;
    if (std::tie(before.view, before.grid, before.walk, before.resolution, before.kinds) !=
        std::tie(project.view, project.grid, project.walk, project.resolution, project.kinds)) {
        for (const QString& path : draft.files().levels) {
            project.applySettings(draft.level(path).settings, before);
        }
    }
}

} // namespace upstage
