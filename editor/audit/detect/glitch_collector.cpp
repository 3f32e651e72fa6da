#include "audit/detect/glitch_collector.hpp"

#include "problems/cycle_problems.hpp"

#include <QHash>

#include <algorithm>
#include <iterator>
#include <tuple>

namespace upstage::audit {
namespace {

/// Returns the pins that are part of a cycle.
std::vector<Pin> pinsOf(const SceneCopy& copy, const std::vector<CycleLink>& cycle) {
    std::vector<Pin> allPins;
    QHash<QString, QString> outermost;
    for (const auto& [behind, front] : copy.pins) {
        allPins.push_back({copy.objects[behind].name, copy.objects[front].name});
        for (const int end : {behind, front}) {
            outermost.insert(copy.objects[end].name,
                             copy.objects[copy.leaderOf(end, 0).first].name);
        }
    }
    std::vector<Pin> pins;
    for (std::size_t i = 0; i < cycle.size(); ++i) {
        if (cycle[i].isPin()) {
            std::ranges::move(chainOfPins(
                                  allPins,
                                  [&](const QString& id) { return outermost.value(id, id); },
                                  cycle[i].id, cycle[(i + 1) % cycle.size()].id),
                              std::back_inserter(pins));
        }
    }
    return pins;
}

} // namespace

Finding describeGlitch(const LocalScene& scene, const ActorPose& pose, const Glitch& glitch) {
    Finding finding{.kind = glitch.kind,
                    .pixels = glitch.pixels,
                    .pose = pose,
                    .votedWithoutArt = glitch.votedWithoutArt};
    const auto addObject = [&](const LocalSprite& sprite) {
        const ObjectCopy& object = scene.copy().objects[sprite.object];
        if (sprite.role == ObjectCopy::Role::Scenery && !finding.objects.contains(object.name)) {
            if (finding.objects.isEmpty()) {
                std::tie(finding.culprit, finding.prop, finding.part) =
                    std::tie(object.name, object.prop, sprite.part);
            }
            finding.objects << object.name;
        }
    };
    if (glitch.culprit >= 0) {
        addObject(scene.sprites()[glitch.culprit]);
    }
    for (const sortcore::Edge& edge : glitch.cycle) {
        const LocalSprite& sprite = scene.sprites()[scene.indexOf(edge.behind)];
        const ObjectCopy& object = scene.copy().objects[sprite.object];
        finding.cycle.push_back(
            {.name = cycleLinkName(object.name, *object.appearance, sprite.part),
             .id = object.name,
             .reason = edge.reason,
             .pixels = edge.pixels,
             .dropped = &edge == &glitch.cycle.back()});
        addObject(sprite);
    }
    finding.pins = pinsOf(scene.copy(), finding.cycle);
    finding.objects.sort();
    return finding;
}

} // namespace upstage::audit
