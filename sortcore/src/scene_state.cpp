#include "scene_state.hpp"

#include "checks.hpp"
#include "cutting/cut_rule.hpp"

#include <sortcore/graph_view.hpp>

#include <algorithm>
#include <cassert>
#include <utility>

namespace sortcore::detail {
namespace {

/// A repair is faster than a full sort until about one object in this many has changed.
constexpr std::size_t repairDivisor = 5;

} // namespace

SceneState::SceneState(SceneOptions options)
    : mode_(options.mode),
      graph_(objects_, pins_, options.mode, Kernels::choose(options.vectorInstructions)) {
    setCutting(options.cutting);
}

void SceneState::reserve(std::size_t count) {
    objects_.reserve(count);
    graph_.reserve(count);
}

void SceneState::setCutting(bool cutting) {
    cutting &= mode_ == SortMode::Graph;
    if (std::exchange(cutting_, cutting) == cutting) {
        return;
    }
    wrongPairs_.clear();
    // Only a sort finds the wrong pairs.
    for (std::uint32_t object = 0; cutting && object < objects_.slotCount(); ++object) {
        if (objects_[object].look) {
            objects_.markChanged(object);
        }
    }
}

void SceneState::update() {
    pins_.update(objects_);
    if (objects_.changed().empty()) {
        return;
    }
    const bool graphed = mode_ == SortMode::Graph;
    const bool whole = graphed && isFullSortFaster();
    graph_.update(!whole, touched_);
    sideMemory_.update(touched_);
    inserted_.update();

    spritesStale_ = true;

    if (!whole) {
        for (const std::uint32_t node : graphed ? graph_.replaced() : touched_) {
            list_.noteChange(node);
        }
    }
    graph_.log().enabled = cutting_;
    if (graphed && (whole || !repair_.run(touched_))) {
        fullSort_.run();
        ++fullSorts_;
    }
    if (cutting_) {
        wrongPairs_.update();
    }
    assert(upToDate());
}

bool SceneState::isFullSortFaster() const {
    std::size_t changed = objects_.changed().size();
    const std::size_t inserted = objects_.countOf(Role::Effect) + objects_.countOf(Role::Shadow);
    if (inserted > 0) {
        changed -= std::ranges::count_if(objects_.changed(), [&](std::uint32_t index) {
            const LookData* look = objects_[index].look.get();
            return look != nullptr && (look->role == Role::Effect || look->role == Role::Shadow);
        });
    }
    return changed * repairDivisor > objects_.size() - inserted;
}

Placement SceneState::drawnPlacementOf(std::uint32_t object) {
    const std::uint32_t root = objects_.rootOf(object);
    if (const LookData& look = *objects_[root].look; look.role == Role::Shadow) {
        update();
        inserted_.land(graph_.nodeOf({objects_.handleOf(root), look.leaders.front()}));
    }
    return objects_.drawnPlacementOf(object);
}

std::span<const Sprite> SceneState::order() {
    update();
    const std::span<const Sprite> sole = list_.soleSprites();
    if (inserted_.empty() && !list_.hasSharedPlaces()) {
        return sole;
    }
    if (!std::exchange(spritesStale_, false)) {
        return sprites_;
    }
    if (inserted_.empty()) {
        expandShared();
    } else {
        rankAll();
        appendRanked(sprites_);
    }
    return sprites_;
}

void SceneState::rankAll() {
    const auto nodes = list_.nodes();
    nodesInView_.clear();
    std::ranges::copy(nodes, nodesInView_.room(nodes.size()));
    nodesInView_.keep(nodes.size());
    rankWithInserted(everywhere, true);
}

void SceneState::expandShared() {
    const auto nodes = list_.nodes();
    const auto sole = list_.soleSprites();
    sprites_.clear();
    for (std::size_t place = 0; place < nodes.size(); ++place) {
        if (sole[place] != Sprite()) {
            sprites_.push_back(sole[place]);
        } else {
            graph_.appendSprites(nodes[place], sprites_);
        }
    }
}

std::span<const Sprite> SceneState::order(const Rect& viewport) {
    update();
    graph_.overlapping(viewport, nodesInView_);
    rankWithInserted(viewport, false);
    appendRanked(spritesInView_);
    return spritesInView_;
}

DrawList SceneState::drawList() {
    update();
    if (wrongPairs_.pairs().empty()) {
        return {order()};
    }
    if (!inserted_.empty()) {
        rankAll();
        return cutRanked(everywhere);
    }
    const std::span<const Sprite> sole = list_.soleSprites();
    return merger_.merge(
        {list_.nodes(), {}, list_.hasSharedPlaces() ? std::span<const Sprite>() : sole},
        cutter_.cut(everywhere));
}

DrawList SceneState::drawList(const Rect& viewport) {
    update();
    if (wrongPairs_.pairs().empty()) {
        return {order(viewport)};
    }
    graph_.overlapping(viewport, nodesInView_);
    rankWithInserted(viewport, false);
    return cutRanked(viewport);
}

DrawList SceneState::cutRanked(const Rect& viewport) {
    sortedNodes_.clear();
    sortedRanks_.clear();
    for (const auto record : radix_.sort(ranksInView_)) {
        sortedNodes_.push_back(nodesInView_[record.index]);
        sortedRanks_.push_back(ranksInView_[record.index]);
    }
    const RankedInserts inserts{
        std::span(nodesInView_.begin(), nodesInView_.end()).last(insertsInView_),
        std::span(ranksInView_).last(insertsInView_)};
    return merger_.merge({sortedNodes_, sortedRanks_}, cutter_.cut(viewport, inserts));
}

CutReport SceneState::cutReport(std::uint32_t first, std::uint32_t second) {
    return CutReport::of(graph_, ranking_, cutter_, first, second);
}

/// Adds the inserted nodes of an area to `nodesInView_`, and fills `ranksInView_` for all of them.
void SceneState::rankWithInserted(const Rect& area, bool alsoWithoutArt) {
    const auto inserted = inserted_.collect(area, alsoWithoutArt);
    const bool graphed = mode_ == SortMode::Graph;
    if (graphed && !inserted.empty() && !inserted_.rank(&repair_)) {
        fullSort_.run();
        ++fullSorts_;
        inserted_.rank(nullptr);
    }
    ranksInView_.clear();
    for (const std::uint32_t node : nodesInView_) {
        ranksInView_.push_back(rankOf_(node));
    }
    for (std::size_t index = 0; index < inserted.size(); ++index) {
        ranksInView_.push_back(graphed ? inserted_.rankAt(index) : rankOf_(inserted[index]));
    }
    std::ranges::copy(inserted, nodesInView_.room(inserted.size()));
    nodesInView_.keep(inserted.size());
    insertsInView_ = inserted.size();
}

void SceneState::appendRanked(std::vector<Sprite>& sprites) {
    sprites.clear();
    for (const auto record : radix_.sort(ranksInView_)) {
        graph_.appendSprites(nodesInView_[record.index], sprites);
    }
}

Explanation SceneState::explain(Sprite first, Sprite second) {
    require(first != second, "a sprite cannot be compared with itself");
    update();
    const std::uint32_t a = graph_.nodeOf(first);
    const std::uint32_t b = graph_.nodeOf(second);
    if (a == b) {
        std::vector<Sprite> shared;
        graph_.appendSprites(a, shared);
        const bool inFront = std::ranges::find(shared, first) > std::ranges::find(shared, second);
        return {{inFront, Reason::Attachment}, inFront, true, 0};
    }
    inserted_.land(a);
    inserted_.land(b);
    bool drawnInFront = false;
    if (graph_.isOrdered(a) && graph_.isOrdered(b)) {
        drawnInFront = drawnBefore(b, a);
    } else {
        const bool bothHaveArt = !graph_[a].bounds.empty() && !graph_[b].bounds.empty();
        nodesInView_.clear();
        for (const std::uint32_t node : {a, b}) {
            *nodesInView_.room(1) = node;
            nodesInView_.keep(graph_.isOrdered(node) ? 1 : 0);
        }
        rankWithInserted(bothHaveArt ? graph_[a].bounds.united(graph_[b].bounds) : everywhere,
                         !bothHaveArt);
        const auto rankInView = [&](std::uint32_t node) {
            return ranksInView_[std::ranges::find(nodesInView_, node) - nodesInView_.begin()];
        };
        drawnInFront = rankInView(b) < rankInView(a);
    }
    const Verdict verdict = mode_ == SortMode::Graph   ? graph_.verdict(a, b)
                            : mode_ == SortMode::Point ? graph_.pointVerdict(a, b)
                                                       : Verdict{drawnInFront, Reason::ListedOrder};
    const CutReport cut =
        cutting_ && graph_.isOrdered(a) && graph_.isOrdered(b) ? cutReport(a, b) : CutReport();
    return {verdict,
            drawnInFront,
            graph_[a].bounds.overlaps(graph_[b].bounds),
            graph_.sharedPixels(a, b),
            cut.reversedPixels,
            cut.firstIsCut,
            cut.secondIsCut};
}

GraphView SceneState::graphView() {
    update();
    std::vector<std::uint32_t> nodes;
    for (std::uint32_t node = 0; node < graph_.slotCount(); ++node) {
        if (graph_.inUse(node)) {
            nodes.push_back(node);
        }
    }
    return {*this, std::move(nodes)};
}

GraphView SceneState::graphView(const Rect& viewport) {
    update();
    graph_.overlapping(viewport, nodesInView_);
    std::vector<std::uint32_t> nodes(nodesInView_.begin(), nodesInView_.end());
    const auto inserted = inserted_.collect(viewport, false);
    nodes.insert(nodes.end(), inserted.begin(), inserted.end());
    return {*this, std::move(nodes)};
}

std::span<const std::uint32_t> SceneState::neighbours(std::uint32_t node) {
    graph_.neighbours(node, neighbours_);
    return {neighbours_.begin(), neighbours_.end()};
}

std::vector<ComponentId> SceneState::costlyComponents() {
    update();
    return ranking_.costlyComponents();
}

CycleReport SceneState::report(ComponentId component) {
    update();
    require(ranking_.contains(component), "the component has changed or is gone");
    std::vector<std::uint32_t> members;
    ranking_.appendMembers(component.index, members);
    CycleReport found(graph_, breaker_, std::move(members));
    if (cutting_) {
        CutRules rules(graph_, ranking_);
        found.recount([&](std::uint32_t behind, std::uint32_t front, std::int64_t pixels) {
            return rules.of(behind, front).kind == CutRule::Kind::AsDrawn
                       ? pixels
                       : cutReport(behind, front).wrongPixels;
        });
    }
    return found;
}

std::vector<PinCycle> SceneState::pinCycles() {
    pins_.update(objects_);
    return pins_.cycles();
}

} // namespace sortcore::detail
