#include "audit/detect/local_scene.hpp"

#include <algorithm>

namespace upstage::audit {
namespace {

/// Only this many of a cyclic component's costliest cycles are checked.
constexpr std::size_t maxCyclesPerComponent = 16;

} // namespace

LocalScene::LocalScene(const SceneCopy& copy, DepthImageCache& depthImages)
    : copy_(copy), sorter_({.mode = copy.mode, .cutting = copy.cutting}),
      handles_(copy.objects.size()), pinned_(copy.objects.size()) {
    Q_ASSERT(copy.objects[copy.actor].role == ObjectCopy::Role::ActorGroup);
    int sceneryX = 0;
    for (int index = 0; index < std::ssize(copy.objects); ++index) {
        const ObjectCopy& object = copy.objects[index];
        if (object.role != ObjectCopy::Role::Foreground) {
            handles_[index] = sorter_.add(object.appearance->look, object.placement);
            firstSprites_.resize(handles_[index].index + 1);
            firstSprites_.back() = static_cast<int>(sprites_.size());
        }
        sceneryX =
            object.role == ObjectCopy::Role::Scenery ? object.placement.position.x : sceneryX;
        addSprites(index, depthImages);
    }
    led_.resize(sprites_.size());
    for (int index = 0; index < std::ssize(sprites_); ++index) {
        if (LocalSprite& sprite = sprites_[index]; sprite.role != ObjectCopy::Role::Foreground) {
            const auto [object, part] = copy.leaderOf(sprite.object, sprite.part);
            sprite.leader = indexOf({handles_[object], static_cast<std::uint32_t>(part)});
            led_[sprite.leader].push_back(index);
        }
    }
    for (int index = 0; index < std::ssize(copy.objects); ++index) {
        if (const ObjectCopy& object = copy.objects[index]; object.holder >= 0) {
            sorter_.attach(handles_[index], handles_[object.holder], object.socket);
        }
    }
    for (const auto& [behind, front] : copy.pins) {
        sorter_.pin(handles_[behind], handles_[front]);
        pinned_[copy.leaderOf(behind, 0).first] = pinned_[copy.leaderOf(front, 0).first] = true;
    }
    // Move the actor far away, to see which cycles the scenery has by itself.
    placeActor({{(sceneryX > 0 ? -1 : 1) * sortcore::maxCoordinate / 2, 0, 0}});
    sceneryComponents_ = sorter_.costlyComponents();
    for (const sortcore::ComponentId component : sceneryComponents_) {
        for (const sortcore::Edge& edge : sorter_.droppedEdges(component)) {
            sceneryDroppedEdges_.emplace_back(edge.behind, edge.front);
        }
    }
    std::ranges::sort(sceneryDroppedEdges_);
}

void LocalScene::addSprites(int object, DepthImageCache& depthImages) {
    const ObjectCopy& source = copy_.objects[object];
    const std::vector<sortcore::Part>& parts = source.appearance->look.parts();
    const Role role = source.appearance->look.role();
    const bool canFlip = source.role == ObjectCopy::Role::ActorGroup;
    for (std::uint32_t part = 0; part < parts.size(); ++part) {
        const auto index = static_cast<int>(sprites_.size());
        LocalSprite sprite{
            .object = object,
            .part = part,
            .leader = index,
            .role = source.role,
            .shown = source.shown,
            .rigid = (source.role == ObjectCopy::Role::Scenery || object == copy_.actor) &&
                     source.holder < 0 && !parts[part].follows && role != Role::Effect &&
                     role != Role::Shadow,
            .isCharacter = role == Role::Character,
            .source = &parts[part],
            .placement = copy_.placementOf(object)};
        for (const bool flipX : {false, true}) {
            if (canFlip || flipX == sprite.placement.flipX) {
                sprite.depthImages[flipX ? 1 : 0] = &depthImages.of(source.appearance, part, flipX);
            }
        }
        sprites_.push_back(sprite);
        if (source.role != ObjectCopy::Role::Scenery) {
            (canFlip ? actorGroup_ : foreground_).push_back(index);
        }
    }
}

sortcore::Rect LocalScene::artLedBy(int leader) const {
    sortcore::Rect art;
    for (const int index : led_[leader]) {
        art = art.united(sprites_[index].art());
    }
    return art;
}

void LocalScene::placeActor(const Placement& placement) {
    for (const int index : actorGroup_) {
        LocalSprite& sprite = sprites_[index];
        sprite.placement = copy_.placementOf(sprite.object, placement);
        if (sprite.part == 0 && copy_.objects[sprite.object].holder < 0) {
            sorter_.move(handles_[sprite.object], withinWorld(sprite.placement.position));
            sorter_.flip(handles_[sprite.object], sprite.placement.flipX);
        }
    }
}

void LocalScene::findDrawn(const sortcore::Rect& area, std::vector<int>& drawn) {
    drawn.clear();
    const auto add = [&](int index) {
        if (sprites_[index].shown && sprites_[index].art().overlaps(area)) {
            drawn.push_back(index);
        }
    };
    for (const sortcore::Sprite sorted : sorter_.order(area)) {
        add(indexOf(sorted));
    }
    std::ranges::for_each(foreground_, add);
}

void LocalScene::findPieces(const sortcore::Rect& area, std::vector<Drawn>& drawn) {
    drawn.clear();
    const auto add = [&](int index, const sortcore::Piece* piece) {
        const sortcore::Rect shown = sprites_[index].art().intersected(
            piece != nullptr ? piece->area : sortcore::everywhere);
        if (sprites_[index].shown && shown.overlaps(area)) {
            drawn.push_back({index, shown});
        }
    };
    const sortcore::DrawList list = sorter_.drawList(area);
    for (std::size_t entry = 0; entry < list.sprites.size(); ++entry) {
        add(indexOf(list.sprites[entry]), list.pieceAt(entry));
    }
    for (const int index : foreground_) {
        add(index, nullptr);
    }
}

std::vector<sortcore::Cycle> LocalScene::newCycles() {
    std::vector<sortcore::Cycle> found;
    for (const sortcore::ComponentId component : sorter_.costlyComponents()) {
        if (std::ranges::find(sceneryComponents_, component) != sceneryComponents_.end()) {
            continue;
        }
        for (sortcore::Cycle& cycle : sorter_.cycles(component, maxCyclesPerComponent)) {
            if (!std::ranges::binary_search(sceneryDroppedEdges_,
                                            std::pair(cycle.back().behind, cycle.back().front))) {
                found.push_back(std::move(cycle));
            }
        }
    }
    return found;
}

std::optional<bool> LocalScene::pinnedInFront(int first, int second) {
    Q_ASSERT(sprites_[first].leader == first && sprites_[second].leader == second);
    if (!pinned_[sprites_[first].object] || !pinned_[sprites_[second].object]) {
        return std::nullopt;
    }
    const sortcore::Verdict verdict =
        sorter_.explain(sorterSpriteOf(first), sorterSpriteOf(second)).verdict;
    const bool byPin =
        verdict.reason == sortcore::Reason::Pin || verdict.reason == sortcore::Reason::PinChain;
    return byPin ? std::optional(verdict.firstInFront) : std::nullopt;
}

} // namespace upstage::audit
