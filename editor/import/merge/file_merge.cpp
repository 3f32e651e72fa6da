#include "import/merge/file_merge.hpp"

#include "formats/json_text.hpp"
#include "formats/level_files.hpp"
#include "formats/project_format.hpp"
#include "formats/props_format.hpp"
#include "import/import_record.hpp"
#include "import/merge/three_way.hpp"

#include <algorithm>
#include <array>

namespace upstage {
namespace {

enum Side : std::uint8_t { Base, Ours, Theirs };

/// A value on each side. It is null where it does not exist.
using Versions = std::array<const Json*, 3>;

/// Returns the file in canonical form. Reading it also checks it.
QByteArray canonicalFile(const QByteArray& bytes, const QString& path) {
    const Json json = parseJson(bytes, path);
    const QDir folder;
    const QString format = Record(Field(json, path, folder))["format"].text();
    if (format == QLatin1String(propsFormat)) {
        return propSetText(parsePropSet(bytes, path), path);
    }
    if (format == QLatin1String(projectFormat)) {
        return projectText(parseProject(bytes, path));
    }
    return format == QLatin1String(levelFormat) ? levelText(parseLevel(bytes, path), path)
                                                : importRecordText(parseImportRecord(bytes, path));
}

QString textOf(const Json& value) {
    const auto* text = value.as<QString>();
    return text != nullptr ? *text : QString::fromUtf8(jsonText(value)).trimmed();
}

/// Returns what identifies an item of a list on every side.
QString identityOf(const Json& item) {
    if (const auto* members = item.as<Json::Members>()) {
        for (const auto* key : {u"id", u"key", u"file", u"source", u"name", u"prop"}) {
            if (const Json* value = findMember(*members, key)) {
                return textOf(*value);
            }
        }
    }
    return textOf(item);
}

/// Returns the entries of a container. Runs of tiles become one run for each tile.
Keyed<Json> entriesOf(const Json* value, bool isTiles) {
    Keyed<Json> entries;
    if (value == nullptr) {
        return entries;
    }
    if (const auto* members = value->as<Json::Members>()) {
        for (const auto& [key, member] : *members) {
            entries.add(key, member);
        }
        return entries;
    }
    for (const Json& item : *value->as<Json::Array>()) {
        if (!isTiles) {
            entries.add(identityOf(item), item);
            continue;
        }
        const Json::Array& run = *item.as<Json::Array>();
        for (std::size_t index = 2; index < run.size(); ++index) {
            const Json column = *run[0].as<qint64>() + static_cast<qint64>(index) - 2;
            entries.add(textOf(column) + u',' + textOf(run[1]),
                        Json::Array{column, run[1], run[index]});
        }
    }
    return entries;
}

class JsonMerger {
public:
    explicit JsonMerger(Side winner) : winner_(winner) {}

    const QStringList& conflicts() const { return conflicts_; }

    std::optional<Json> merge(const Versions& versions, const QStringList& place) {
        const auto same = [&](Side a, Side b) {
            return versions[a] != nullptr && versions[b] != nullptr ? *versions[a] == *versions[b]
                                                                    : versions[a] == versions[b];
        };
        Side taken = same(Base, Ours) ? Theirs : Ours;
        if (!same(Base, Ours) && !same(Base, Theirs) && !same(Ours, Theirs)) {
            if (isDivisible(versions, place)) {
                const qsizetype known = conflicts_.size();
                Json merged = mergeEntries(versions, place);
                // The base has no value for a conflict in something that both sides added.
                const bool isIncomplete =
                    versions[winner_] == nullptr && winner_ == Base && conflicts_.size() > known;
                return isIncomplete ? std::nullopt : std::optional(std::move(merged));
            }
            conflicts_ << place.join(u'/');
            taken = winner_;
        }
        return versions[taken] != nullptr ? std::optional(*versions[taken]) : std::nullopt;
    }

private:
    /// A prop, a join or a position is one value, because a blend of two would be neither.
    static bool isDivisible(const Versions& versions, const QStringList& place) {
        static const QStringList lists{"layers",   "objects",   "markers",  "tiles",  "pins",
                                       "accepted", "tileProps", "propSets", "levels", "inputs",
                                       "images",   "notes",     "exports",  "actors", "graphLayers",
                                       "kinds",    "prefabs"};
        const auto allAre = [&](auto kind) {
            return std::ranges::all_of(versions, [](const Json* value) {
                return value == nullptr || value->as<decltype(kind)>() != nullptr;
            });
        };
        const QString owner = place.value(place.size() - 2);
        if (owner == u"props" || owner == u"tileProps" || owner == u"properties" ||
            owner == u"tiles") {
            return false;
        }
        // A side that has removed its last item leaves the whole list out.
        const bool isList = !place.isEmpty() && lists.contains(place.back());
        const bool bothHaveIt = versions[Ours] != nullptr && versions[Theirs] != nullptr;
        return (isList && allAre(Json::Array())) ||
               (allAre(Json::Members()) && (bothHaveIt || place.back() == u"properties"));
    }

    Json mergeEntries(const Versions& versions, const QStringList& place) {
        const Json& any = *(versions[Ours] != nullptr ? versions[Ours] : versions[Theirs]);
        const bool isTiles = place.size() >= 3 && place[place.size() - 3] == u"layers" &&
                             place.back() == u"tiles" && isRuns(versions);
        const std::array sides{entriesOf(versions[Base], isTiles),
                               entriesOf(versions[Ours], isTiles),
                               entriesOf(versions[Theirs], isTiles)};
        Json::Members members;
        for (const QString& key : mergedKeys(sides[Base], sides[Ours], sides[Theirs])) {
            if (auto value =
                    merge({sides[Base].find(key), sides[Ours].find(key), sides[Theirs].find(key)},
                          place + QStringList{key})) {
                members.push_back({key, std::move(*value)});
            }
        }
        if (any.as<Json::Members>() != nullptr) {
            return members;
        }
        Json::Array items;
        for (Json::Member& member : members) {
            items.push_back(std::move(member.value));
        }
        return items;
    }

    /// An unknown key may be called "tiles" too.
    static bool isRuns(const Versions& versions) {
        const auto isRun = [](const Json& item) {
            const auto* run = item.as<Json::Array>();
            return run != nullptr && run->size() > 2 && run->front().as<qint64>() != nullptr;
        };
        return std::ranges::all_of(versions, [&](const Json* value) {
            return value == nullptr || (value->as<Json::Array>() != nullptr &&
                                        std::ranges::all_of(*value->as<Json::Array>(), isRun));
        });
    }

    Side winner_;
    QStringList conflicts_;
};

} // namespace

FileMerge mergeFiles(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs,
                     const QString& path) {
    const auto parsed = [&](const QByteArray& bytes) {
        return parseJson(canonicalFile(bytes, path), path);
    };
    const std::array sides{base.isEmpty() ? Json(Json::Members()) : parsed(base), parsed(ours),
                           parsed(theirs)};
    const Versions versions{&sides[Base], &sides[Ours], &sides[Theirs]};
    FileMerge result;
    const auto mergedFor = [&](Side winner) {
        JsonMerger merger(winner);
        const Json merged = merger.merge(versions, {}).value();
        result.conflicts = merger.conflicts();
        return canonicalFile(jsonText(merged), path);
    };
    result.ours = mergedFor(Ours);
    const bool isClean = result.conflicts.isEmpty();
    result.theirs = isClean ? result.ours : mergedFor(Theirs);
    result.base = isClean ? result.ours : base.isEmpty() ? base : mergedFor(Base);
    return result;
}

} // namespace upstage
