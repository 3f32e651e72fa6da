#include "formats/spelling_hint.hpp"
#include "model/holding.hpp"
#include "model/marker_edits.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"
#include "model/object_links.hpp"
#include "model/object_transform.hpp"
#include "model/prop_edits.hpp"
#include "problems/problem.hpp"

#include <QDir>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace upstage {
namespace {

using Kind = Problem::Kind;
using Severity = Problem::Severity;

/// Maps each prop and animation in use to the ids of the objects that use it. Tiles add no ids.
using Uses = std::map<std::pair<QString, QString>, QStringList>;

Uses usesIn(const Document& document) {
    const Level& level = document.level();
    QHash<std::pair<QString, QString>, QStringList> uses;
    for (const Layer& layer : level.layers) {
        for (const Object& object : layer.objects) {
            const bool isKnown = baseOf(object.prop).size() == object.prop.size() ||
                                 document.prop(object.prop) != nullptr;
            uses[{isKnown ? object.prop : baseOf(object.prop), object.animation}] << object.id;
        }
        for (const auto& [cell, tile] : layer.tiles) {
            uses[{tile.prop, {}}];
        }
    }
    return {uses.keyValueBegin(), uses.keyValueEnd()};
}

/// Merges problems that have the same message, however many props lead to it.
class MergedProblems {
public:
    Problem& add(Kind kind, const QString& message, const QStringList& objects = {}) {
        if (!indexOf_.contains(message)) {
            indexOf_.insert(message, problems_.size());
            problems_.push_back({kind, Severity::Error, message});
        }
        Problem& problem = problems_[indexOf_.value(message)];
        problem.objects += objects;
        return problem;
    }

    std::vector<Problem> take() { return std::move(problems_); }

private:
    std::vector<Problem> problems_;
    QHash<QString, std::size_t> indexOf_;
};

Problem& addMissingSet(MergedProblems& found, const PropSet& set, const QStringList& objects) {
    Problem& problem =
        found.add(Kind::MissingFile,
                  QObject::tr("%1: the file of the prop set “%2” is missing%3.")
                      .arg(QDir::toNativeSeparators(set.path), set.key, spellingHintFor(set.path)),
                  objects);
    problem.path = set.path;
    return problem;
}

void addUnknownProp(MergedProblems& found, const Level& level, const QString& reference,
                    const QStringList& ids) {
    const auto set = std::ranges::find(level.propSets, setKeyOf(reference), &PropSet::key);
    if (set != level.propSets.end() && set->missing) {
        addMissingSet(found, *set, ids);
        return;
    }
    const QString cause =
        set == level.propSets.end()
            ? QObject::tr("the level has no prop set “%1”").arg(setKeyOf(reference))
            : QObject::tr("its set has no “%1”").arg(propNameOf(reference));
    found
        .add(Kind::BadReference, QObject::tr("The prop “%1” is unknown: %2.").arg(reference, cause),
             ids)
        .fixes = {{QObject::tr("Delete all that uses it"), [reference](const Document& document) {
                       return removeProps(document, {reference});
                   }}};
}

} // namespace

std::vector<Problem> findBrokenProps(LevelScene& scene) {
    const Document& document = scene.document();
    MergedProblems found;
    for (const PropSet& set : document.level().propSets) {
        if (set.missing) {
            addMissingSet(found, set, {});
        }
    }
    for (const auto& [use, ids] : usesIn(document)) {
        const auto& [reference, animation] = use;
        const Prop* prop = document.prop(reference);
        if (prop == nullptr) {
            addUnknownProp(found, document.level(), reference, ids);
            continue;
        }
        if (!animation.isEmpty() && !indexByName(prop->animations, animation)) {
            const auto clearAnimation = [objects = ids](const Document& now) {
                return changeObjects(now, objects,
                                     [](Object& object) { object.animation.clear(); });
            };
            found
                .add(Kind::BadReference,
                     QObject::tr("The prop “%1” has no animation “%2”.").arg(reference, animation),
                     ids)
                .fixes = {{QObject::tr("Use the prop's own animation"), clearAnimation}};
        }
        for (const ArtError& flaw : scene.appearances().get(reference, animation)->artErrors) {
            if (flaw.path.isEmpty()) {
                found.add(Kind::BadProp,
                          QObject::tr("The prop “%1”: %2.").arg(reference, flaw.message), ids);
            } else {
                found.add(Kind::MissingFile, flaw.message + u'.', ids).path = flaw.path;
            }
        }
    }
    return found.take();
}

std::vector<Problem> findBrokenHolds(const Document& document) {
    std::vector<Problem> problems;
    for (const Layer& layer : document.level().layers) {
        for (const Object& object : layer.objects) {
            if (const QString fault = holdError(document, object); !fault.isEmpty()) {
                const auto release = [id = object.id](const Document& now) {
                    return releaseObjects(now, {id});
                };
                problems.push_back({.kind = Kind::BadReference,
                                    .severity = Severity::Error,
                                    .message = QObject::tr("%1 cannot be held by %2: %3.")
                                                   .arg(object.id, object.heldBy->holder, fault),
                                    .objects = {object.id},
                                    .fixes = {{QObject::tr("Let it stand by itself"), release}}});
            }
        }
    }
    return problems;
}

std::vector<Problem> findBrokenLinks(const Document& document, const LinkList& links) {
    // The first release allowed such references, so a level without kinds must go on passing.
    const bool hasKinds = !document.level().settings.kinds.empty();
    std::vector<Problem> problems;
    for (const std::vector<Link>& own : links.links()) {
        for (const Link& link : own) {
            if (document.hasId(link.to)) {
                continue;
            }
            const auto clear = [link](const Document& now) {
                return changeProperties(now, {link.from}, [&](Json::Members& properties) {
                    relink(properties, {{link.to, QString()}});
                });
            };
            problems.push_back(
                {.kind = Kind::BadReference,
                 .severity = hasKinds ? Severity::Warning : Severity::Hint,
                 .message =
                     QObject::tr(
                         "The property “%1” of %2 refers to %3, which the level does not have.")
                         .arg(link.property, link.from, link.to),
                 .objects = {link.from},
                 .fixes = {{QObject::tr("Empty the reference"), clear}}});
        }
    }
    return problems;
}

} // namespace upstage
