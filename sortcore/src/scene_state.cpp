#include "scene_state.hpp"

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

} // namespace sortcore::detail
