#include "problems/cycle_problems.hpp"

#include "model/object_links.hpp"
#include "model/pin_edits.hpp"
#include "problems/explanation.hpp"

#include <sortcore/shortest_path.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace upstage {
namespace {

using sortcore::Reason;

/// Only this many cycles of one component are reported one by one, the most costly first.
constexpr std::size_t cyclesToReport = 12;
/// A cycle with more links than this is described by its first and last links.
constexpr std::size_t linksToDescribe = 8;

CycleLink linkFrom(const LevelScene& scene, const DrawItem& sprite) {
    const QString& id = sprite.item->id;
    const QString name = scene.nameOf(*sprite.item);
    const bool canBePinned = !id.isEmpty() || scene.document().locateTile(name);
    return {id.isEmpty() ? scene.nameOf(sprite)
                         : cycleLinkName(id, *sprite.item->appearance, sprite.sprite.part),
            canBePinned ? name : QString(), sprite.cel().facing(sprite.placement.flipX),
            sprite.bounds()};
}

const CycleLink& nextLink(const std::vector<CycleLink>& cycle, std::size_t index) {
    return cycle[(index + 1) % cycle.size()];
}

/// Returns the bounds of a sprite in all of its frames, with all that shares its place in the
/// order.
QRect boundsWithFollowers(LevelScene& scene, int group, sortcore::Sprite sprite) {
    const DrawItem leader = scene.resolve(group, sprite);
    const Appearance& appearance = *leader.item->appearance;
    QRect bounds = leader.maskBounds();
    if (appearance.partNames.size() + appearance.socketNames.size() > 1) {
        for (const sortcore::Sprite close : scene.sorter(group).order(fromQRect(bounds))) {
            const DrawItem other = scene.resolve(group, close);
            const QString& id = other.item->id;
            if (close.object == sprite.object
                    ? other.part().follows == sprite.part
                    : !id.isEmpty() && outermostHolder(scene.document(), id) == leader.item->id) {
                bounds |= other.maskBounds();
            }
        }
    }
    return bounds;
}

/// Offers fixes for the pins first, because a designer's own pin is the most likely cause. Then
/// offers to drop each of the other edges.
void offerFixes(Problem& problem, const Document& document) {
    const std::size_t count = std::min(problem.cycle.size(), linksToDescribe);
    const auto outermost = [&](const QString& id) { return outermostHolder(document, id); };
    const auto linkAt = [&](std::size_t i) { return problem.cycle.size() - 1 - i; };
    for (std::size_t i = 0; i < count; ++i) {
        if (const CycleLink& link = problem.cycle[linkAt(i)]; link.isPin()) {
            for (const Pin& pin : chainOfPins(document.level().pins, outermost, link.id,
                                              nextLink(problem.cycle, linkAt(i)).id)) {
                std::ranges::move(pinFixes(pin.behind, pin.front),
                                  std::back_inserter(problem.fixes));
            }
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        const CycleLink& link = problem.cycle[linkAt(i)];
        const QStringList reversed{nextLink(problem.cycle, linkAt(i)).id, link.id};
        if (!link.isPin() && !reversed.contains(QString()) && reversed[0] != reversed[1]) {
            problem.fixes.push_back({QObject::tr("Drop “%1 behind %2” by adding a pin (%3)")
                                         .arg(link.id, reversed[0], pixelCount(link.pixels)),
                                     [=](const Document& now) { return pinChain(now, reversed); }});
        }
    }
}

Problem problemFrom(Problem::Kind kind, std::vector<CycleLink> cycle, const Document& document) {
    Problem problem{.kind = kind, .cycle = std::move(cycle)};
    problem.cycle.back().dropped = true;
    for (const CycleLink& link : problem.cycle) {
        problem.area |= link.bounds;
        problem.objects << link.id;
    }
    problem.objects.removeIf([&](const QString& name) { return !document.locate(name); });
    problem.objects.removeDuplicates();
    const CycleLink& last = problem.cycle.back();
    const bool pinCycle = kind == Problem::Kind::PinCycle;
    problem.message =
        (pinCycle ? QObject::tr(
                        "Pin cycle: %1. The last pin, “%2 behind %3”, was dropped, which costs %4.")
                  : QObject::tr("Cycle: %1. “%2 behind %3” was dropped, which costs %4."))
            .arg(describeCycle(problem.cycle, !pinCycle), last.name, problem.cycle.front().name,
                 pixelCount(last.pixels));
    offerFixes(problem, document);
    return problem;
}

} // namespace

QString cycleLinkName(const QString& objectName, const Appearance& appearance, std::size_t part) {
    return appearance.sortsAsOne()
               ? objectName
               : QString(objectName + u'#' + appearance.partNames[static_cast<qsizetype>(part)]);
}

QString describeCycle(const std::vector<CycleLink>& cycle, bool namePins) {
    QStringList clauses;
    for (std::size_t i = 0; i < cycle.size(); ++i) {
        if (i + 2 == linksToDescribe && cycle.size() > linksToDescribe) {
            clauses << QObject::tr("so on through %1 more").arg(cycle.size() - linksToDescribe + 1);
            i = cycle.size() - 1;
        }
        const QString form = !namePins || !cycle[i].isPin() ? QObject::tr("%1 is behind %2")
                             : cycle[i].reason == Reason::Pin
                                 ? QObject::tr("a pin puts %1 behind %2")
                                 : QObject::tr("a chain of pins puts %1 behind %2");
        clauses << form.arg(cycle[i].name, nextLink(cycle, i).name);
    }
    const QString last = clauses.takeLast();
    return QObject::tr("%1, and %2").arg(clauses.join(u", "), last);
}

std::vector<Pin> chainOfPins(const std::vector<Pin>& pins,
                             const std::function<QString(const QString&)>& outermost,
                             const QString& behind, const QString& front) {
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS,
                                        boost::no_property, const Pin*>;
    Graph graph;
    QHash<QString, std::size_t> vertices;
    const auto vertexOf = [&](const QString& id) {
        const QString object = outermost(id);
        if (!vertices.contains(object)) {
            vertices.insert(object, add_vertex(graph));
        }
        return vertices.value(object);
    };
    for (const Pin& pin : pins) {
        const std::size_t from = vertexOf(pin.behind);
        add_edge(from, vertexOf(pin.front), &pin, graph);
    }
    const std::size_t start = vertexOf(behind);
    const std::size_t goal = vertexOf(front);
    std::vector<Pin> chain;
    if (sortcore::ShortestPath<Graph> search; search.find(graph, start, goal)) {
        for (const auto& edge : search.path(graph)) {
            chain.push_back(*graph[edge]);
        }
    }
    return chain;
}

std::array<Fix, 2> pinFixes(const QString& behind, const QString& front) {
    const auto onPin = [=](Edits (*change)(const Document&, const QList<int>&)) {
        return [=](const Document& document) {
            const std::vector<Pin>& pins = document.level().pins;
            QList<int> copies;
            for (int index = 0; index < std::ssize(pins); ++index) {
                if (pins[index].behind == behind && pins[index].front == front) {
                    copies << index;
                }
            }
            return change(document, copies);
        };
    };
    return {
        {{QObject::tr("Remove the pin “%1 behind %2”").arg(behind, front), onPin(removePins)},
         {QObject::tr("Reverse the pin “%1 behind %2”").arg(behind, front), onPin(reversePins)}}};
}

std::vector<Problem> findCycles(LevelScene& scene, int group, sortcore::ComponentId component) {
    sortcore::Scene& sorter = scene.sorter(group);
    std::vector<Problem> problems;
    // The area is also what is painted again when the cycle appears or disappears.
    const auto coverDropped = [&](const sortcore::Edge& edge) {
        problems.back().area |= boundsWithFollowers(scene, group, edge.behind) |
                                boundsWithFollowers(scene, group, edge.front);
    };
    for (const sortcore::Cycle& cycle : sorter.cycles(component, cyclesToReport)) {
        std::vector<CycleLink> links;
        for (const sortcore::Edge& edge : cycle) {
            CycleLink& link =
                links.emplace_back(linkFrom(scene, scene.resolve(group, edge.behind)));
            link.reason = edge.reason;
            link.pixels = edge.pixels;
        }
        problems.push_back(problemFrom(Problem::Kind::Cycle, std::move(links), scene.document()));
        coverDropped(cycle.back());
    }
    if (problems.size() == cyclesToReport) {
        const std::vector<sortcore::Edge> dropped = sorter.droppedEdges(component);
        qint64 pixels = 0;
        for (std::size_t i = cyclesToReport; i < dropped.size(); ++i) {
            pixels += dropped[i].pixels;
            coverDropped(dropped[i]);
        }
        if (pixels > 0) {
            problems.back().message +=
                QObject::tr(" Among these sprites, %1 more edges were dropped, at a cost of %2.")
                    .arg(QString::number(dropped.size() - cyclesToReport), pixelCount(pixels));
        }
    }
    return problems;
}

std::vector<Problem> findPinCycles(LevelScene& scene) {
    std::vector<Problem> problems;
    for (int group = 0; group < scene.groupCount(); ++group) {
        for (const sortcore::PinCycle& pinCycle : scene.sorter(group).pinCycles()) {
            std::vector<CycleLink> links;
            for (const sortcore::Pin& pin : pinCycle) {
                const DrawItem behind = scene.resolve(group, {pin.behind});
                CycleLink& link = links.emplace_back(linkFrom(scene, behind));
                link.name = link.id;
                link.pixels = scene.sorter(group).explain({pin.behind}, {pin.front}).sharedPixels;
            }
            problems.push_back(
                problemFrom(Problem::Kind::PinCycle, std::move(links), scene.document()));
        }
    }
    return problems;
}

} // namespace upstage
