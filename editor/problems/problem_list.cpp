#include "problems/problem_list.hpp"

#include <algorithm>
#include <iterator>

namespace upstage {
namespace {

void append(ProblemList::Problems& list, std::vector<Problem> problems) {
    for (Problem& problem : problems) {
        list.push_back(std::make_shared<const Problem>(std::move(problem)));
    }
}

/// Returns the sorted names in a cycle. They do not depend on the link at which the cycle starts.
QStringList membersOf(const Problem& problem) {
    QStringList names;
    for (const CycleLink& link : problem.cycle) {
        names << link.name;
    }
    names.sort();
    return names;
}

} // namespace

ProblemList::ProblemList(LevelScene& scene) : scene_(scene), links_(scene.document()) {
    connect(&links_, &LinkList::changed, this, [this] { linksStale_ = true; });
    connect(&scene, &LevelScene::referencesChanged, this, [this] { referencesStale_ = true; });
    // A rebuilt scene uses the ids of its components again.
    connect(&scene, &LevelScene::rebuilt, this, [this] { cycles_.clear(); });
    // A cycle names tiles by their layer, and its fixes name the pins of a chain. The id of its
    // component does not change with either.
    const Document* document = &scene.document();
    connect(document, &Document::layerChanged, this,
            [=, this](int layer, const LayerSettings& old) {
                if (document->layer(layer).settings.name != old.name) {
                    cycles_.clear();
                }
            });
    connect(document, &Document::pinsChanged, this, [this] {
        std::erase_if(cycles_, [](const auto& entry) {
            return std::ranges::any_of(entry.second, [](const auto& problem) {
                return std::ranges::any_of(problem->cycle, &CycleLink::isPin);
            });
        });
    });
    connect(&scene, &LevelScene::changed, this, &ProblemList::refresh);
    refresh();
}

void ProblemList::refresh() {
    if (std::exchange(referencesStale_, false)) {
        references_.clear();
        append(references_, findBrokenProps(scene_));
        append(references_, findBrokenHolds(scene_.document()));
    }
    const bool hasKinds = !scene_.document().level().settings.kinds.empty();
    linksStale_ |= std::exchange(hadKinds_, hasKinds) != hasKinds;
    if (std::exchange(linksStale_, false)) {
        brokenLinks_.clear();
        append(brokenLinks_, findBrokenLinks(scene_.document(), links_));
    }
    refreshCycles();
    Problems all = references_;
    all.insert(all.end(), brokenLinks_.begin(), brokenLinks_.end());
    append(all, findPinCycles(scene_));
    for (const auto& [component, cycles] : cycles_) {
        all.insert(all.end(), cycles.begin(), cycles.end());
    }
    append(all, findIdlePins(scene_));
    std::ranges::stable_sort(all, {}, [](const auto& problem) { return problem->severity; });

    const bool same = std::ranges::equal(all, problems_, [](const auto& a, const auto& b) {
        return a == b ||
               (a->message == b->message && a->area == b->area && a->objects == b->objects);
    });
    problems_ = std::move(all);
    if (!same) {
        emit changed();
    }
}

void ProblemList::refreshCycles() {
    std::map<ComponentKey, Problems> old = std::exchange(cycles_, {});
    const auto repaint = [&](const Problems& cycles) {
        for (const auto& problem : cycles) {
            emit areaChanged(problem->area);
        }
    };
    for (int group = 0; group < scene_.groupCount(); ++group) {
        for (const sortcore::ComponentId id : scene_.sorter(group).costlyComponents()) {
            if (auto known = old.extract({group, id})) {
                cycles_.insert(std::move(known));
            } else {
                append(cycles_[{group, id}], findCycles(scene_, group, id));
                repaint(cycles_[{group, id}]);
            }
        }
    }
    for (const auto& [component, cycles] : old) {
        repaint(cycles);
    }
}

std::vector<Problem> ProblemList::preview(const std::vector<Pin>& pins) {
    scene_.usePins(pins);
    std::vector<Problem> found = findPinCycles(scene_);
    for (int group = 0; group < scene_.groupCount(); ++group) {
        for (const sortcore::ComponentId id : scene_.sorter(group).costlyComponents()) {
            if (!cycles_.contains({group, id})) {
                std::ranges::move(findCycles(scene_, group, id), std::back_inserter(found));
            }
        }
    }
    scene_.usePins(scene_.document().level().pins);
    std::erase_if(found, [&](const Problem& problem) {
        return std::ranges::any_of(problems_, [&](const auto& known) {
            return known->kind == problem.kind && membersOf(*known) == membersOf(problem);
        });
    });
    return found;
}

} // namespace upstage
