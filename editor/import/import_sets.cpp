#include "import/import_sets.hpp"

#include "formats/level_files.hpp"
#include "import/graph_layers.hpp"
#include "import/merge/prop_merge.hpp"
#include "import/shared_sets.hpp"
#include "model/names.hpp"
#include "model/set_paths.hpp"

#include <QFileInfo>

#include <algorithm>

namespace upstage {
namespace {

std::optional<ImportRecord> ownBaseOf(const PropSet& set, const ImportRecord& last) {
    const auto base = std::ranges::find(last.sets, set.path, &PropSet::path);
    if (base == last.sets.end()) {
        return std::nullopt;
    }
    const auto digests = last.art.find(base->key);
    return sharedSetRecord(*base, digests != last.art.end() ? digests->second
                                                            : ImportRecord::ArtDigests());
}

std::optional<ImportRecord> sharedBaseOf(const PropSet& set, ReadFiles& files) {
    const QString path = recordPathFor(set.path);
    const QByteArray bytes = files.read(path);
    if (bytes.isEmpty()) {
        // Without its record, a set is taken to hold the designer's edits to the tileset of today.
        return QFileInfo::exists(set.path) ? std::optional(sharedSetRecord(set, {})) : std::nullopt;
    }
    ImportRecord record = parseImportRecord(bytes, path);
    if (!record.isOfSharedSet() || record.sets.size() != 1) {
        throw FileError(path, QObject::tr("is not the record of a shared prop set"));
    }
    return record;
}

} // namespace

QByteArray ReadFiles::read(const QString& path) {
    if (!bytes_.contains(path)) {
        bytes_.insert(path, QFileInfo::exists(path) ? readFile(path) : QByteArray());
    }
    return bytes_.value(path);
}

ImportSets::ImportSets(ImportRecord& fresh, const ImportRecord& last, bool shares,
                       ImageCache images, ReadFiles& files)
    : fresh_(fresh), shares_(shares), files_(files) {
    PropRenames kept;
    for (PropSet& set : fresh.sets) {
        ImportRecord::ArtDigests& digests = fresh.art[set.key] = artDigestsOf(set, images);
        if (auto base = shares ? sharedBaseOf(set, files) : ownBaseOf(set, last)) {
            const PropSet& old = base->sets.front();
            kept.insert(keepTileNames(old, base->art[old.key], set, digests));
            moved_.add(old, set);
            bases_.emplace(set.path, std::move(*base));
        }
    }
    for (ImportRecord::Entry& entry : fresh.levels) {
        renameUses(entry.level, kept);
    }
}

void ImportSets::merge(const QSet<QString>& used, int& conflicts) {
    Q_ASSERT(merged_.empty());
    for (const PropSet& fresh : fresh_.sets) {
        const auto base = bases_.find(fresh.path);
        const bool hasBase = base != bases_.end();
        const PropSet theirs =
            shares_ && hasBase ? withLatest(base->second.sets.front(), fresh) : fresh;
        PropSet& set = merged_.emplace_back(theirs);
        if (hasBase && QFileInfo::exists(fresh.path)) {
            PropSet ours = parsePropSet(files_.read(fresh.path), fresh.path);
            ours.key = fresh.key;
            stored_[fresh.path] = ours.props;
            if (shares_) {
                renames_.insert(useImportNames(ours));
            }
            moved_.mend(ours, theirs);
            QSet<QString> needed;
            for (const Prop& prop : fresh.props) {
                if (used.contains(fresh.key + u'/' + prop.name)) {
                    needed.insert(prop.name);
                }
            }
            set =
                mergePropSet(base->second.sets.front(), std::move(ours), theirs, needed, conflicts);
        } else if (shares_) {
            files_.read(fresh.path);
        }
        set.key = fresh.key;
        set.shared |= shares_;
    }
}

void ImportSets::restoreNames() {
    for (PropSet& set : merged_) {
        upstage::restoreNames(set, renames_);
    }
    for (ImportRecord::Entry& entry : fresh_.levels) {
        renameUses(entry.level, renames_);
    }
}

void ImportSets::dropUnusedThingSet() {
    const auto usesThings = [key = fresh_.sets.back().key](const ImportRecord::Entry& entry) {
        return std::ranges::any_of(propsInUse(entry.level),
                                   [&](const QString& prop) { return setKeyOf(prop) == key; });
    };
    if (std::ranges::none_of(fresh_.levels, usesThings)) {
        fresh_.sets.pop_back();
        merged_.resize(std::min(merged_.size(), fresh_.sets.size()));
    }
}

std::vector<FileContents> ImportSets::mendOtherSets(const QStringList& paths) {
    std::vector<FileContents> files;
    for (const QString& path : paths) {
        if (findSetByPath(merged_, path) == nullptr && QFileInfo::exists(path)) {
            const PropSet stored = parsePropSet(files_.read(path), path);
            PropSet mended = stored;
            moved_.mend(mended);
            if (mended != stored) {
                files.push_back({path, propSetText(mended, path)});
            }
        }
    }
    return files;
}

std::vector<FileContents> ImportSets::takeFiles() {
    Q_ASSERT(merged_.size() == fresh_.sets.size());
    std::vector<FileContents> files;
    for (const PropSet& set : merged_) {
        if (const auto stored = stored_.find(set.path);
            stored == stored_.end() || stored->second != set.props) {
            files.push_back({set.path, propSetText(set, set.path)});
        }
    }
    for (std::size_t index = 0; index < fresh_.sets.size() && shares_; ++index) {
        PropSet& fresh = fresh_.sets[index];
        ImportRecord& base =
            bases_.try_emplace(fresh.path, sharedSetRecord(fresh, {})).first->second;
        PropSet& tileset = base.sets.front();
        tileset = withLatest(std::move(tileset), fresh);
        for (const auto& [name, digest] : std::exchange(fresh_.art[fresh.key], {})) {
            base.art[tileset.key][name] = digest;
        }
        fresh.props.clear();
        fresh.shared = true;
        files.push_back({recordPathFor(fresh.path), importRecordText(base)});
    }
    return files;
}

} // namespace upstage
