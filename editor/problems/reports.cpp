#include "problems/reports.hpp"

#include "formats/record_writer.hpp"

namespace upstage {

Json::Array linksJson(const std::vector<CycleLink>& cycle) {
    Json::Array links;
    for (const CycleLink& link : cycle) {
        links.push_back(RecordWriter()
                            .add("behind", link.name)
                            .add("front", cycle[(links.size() + 1) % cycle.size()].name)
                            .add("reason", wordFor(link.reason, reasonWords))
                            .add("pixels", link.pixels)
                            .add("dropped", link.dropped)
                            .finish());
    }
    return links;
}

Json problemJson(const Problem& problem) {
    RecordWriter record;
    record.add("kind", wordFor(problem.kind, problemWords))
        .add("severity", wordFor(problem.severity, severityWords))
        .add("message", problem.message)
        .add("objects", problem.objects)
        .addUnlessDefault("file", problem.path);
    return record.addUnlessDefault("links", linksJson(problem.cycle)).finish();
}

Json explanationJson(const LevelScene& scene, const PairExplanation& pair) {
    const auto& sorted = pair.sorted;
    return RecordWriter()
        .add("front", scene.nameOf(pair.front))
        .add("behind", scene.nameOf(pair.behind))
        .add("reason", pair.reasonWord())
        .add("overlap",
             sorted ? sorted->boundsOverlap : pair.front.bounds().intersects(pair.behind.bounds()))
        .add("dropped", sorted && !sorted->verdict.firstInFront)
        .addUnlessDefault("cutPixels", qint64{sorted ? sorted->reversedPixels : 0})
        .add("message", pair.text)
        .finish();
}

QStringList orderNames(LevelScene& scene) {
    QStringList names;
    for (const DrawItem& sprite : scene.order()) {
        names << scene.nameOf(sprite);
    }
    return names;
}

} // namespace upstage
