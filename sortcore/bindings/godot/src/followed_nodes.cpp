#include "followed_nodes.hpp"

#include <algorithm>

namespace upstage::godot {
namespace {

constexpr std::int64_t highestZIndex = 4096;

std::size_t indexOf(sortcore_object object) {
    return object % (1U << 24U);
}

/// Rounds as Godot does when it snaps to pixels. What is not a number counts as 0.
std::int32_t pixelOf(float coordinate) {
    constexpr float farthest = 90'000'000;
    return std::isnan(coordinate) ? 0
                                  : static_cast<std::int32_t>(std::floor(
                                        std::clamp(coordinate, -farthest, farthest) + 0.5F));
}

/// Returns where the sorter has drawn the object's position. The sprite may be only a piece of the
/// art, and its source says which.
sortcore_vec2 drawnPositionOf(const sortcore_sprite& sprite, const sortcore_rect& art) {
    const sortcore_rect& piece = sprite.source;
    return {sprite.flip_x ? sprite.at.x + piece.width + piece.x + art.x
                          : sprite.at.x - piece.x - art.x,
            sprite.at.y - piece.y - art.y};
}

} // namespace

Thing* FollowedNodes::find(sortcore_object object) {
    const std::size_t index = indexOf(object);
    return object != 0 && index < things_.size() && things_[index].object == object
               ? &things_[index]
               : nullptr;
}

void FollowedNodes::follow(Thing thing) {
    sortcore_state state;
    if (sortcore_get_state(world_, thing.object, &state) != SORTCORE_OK) {
        throw std::invalid_argument(sortcore_error(world_));
    }
    // Godot draws a node in one go.
    sortcore_keep_whole(world_, thing.object, true);
    readRoot();
    const Transform2D transform = transformOf(thing.node).value_or(Transform2D());
    for (WatchedPicture& picture : thing.pictures) {
        picture.transform = transformOf(picture.node).value_or(transform);
        picture.transform.origin = picture.transform.origin - transform.origin;
        picture.isFlipped = isFlipped(picture);
    }
    // A slot may have been in use before, so it is given a known state.
    for (const Slot& slot : thing.slots) {
        canvas_.setTransform(slot.item, slot.transform);
        canvas_.setModulate(slot.item, slot.modulate);
        canvas_.setZIndex(slot.item, slot.zIndex);
        canvas_.setVisible(slot.item, slot.isVisible);
        canvas_.setDrawIndex(slot.item, slot.rank);
    }
    const std::size_t index = indexOf(thing.object);
    things_.resize(std::max(things_.size(), index + 1));
    things_[index] = std::move(thing);
    move(things_[index], transform);
}

void FollowedNodes::forget(sortcore_object object) {
    if (Thing* thing = find(object)) {
        *thing = {};
    }
}

void FollowedNodes::setHeight(sortcore_object object, std::int32_t height) {
    if (Thing* thing = find(object)) {
        thing->height = height;
        readOne(object);
    }
}

/// Returns false if there is no space to sort in.
bool FollowedNodes::readRoot() {
    void* root = engine.objectWithId(root_);
    const Transform2D transform = root != nullptr ? nodes_.globalTransform(root) : Transform2D();
    if (root == nullptr || transform.determinant() == 0) {
        return false;
    }
    fromGlobal_ = transform.inverse();
    return true;
}

std::optional<Transform2D> FollowedNodes::transformOf(NodeId node) const {
    void* object = engine.objectWithId(node);
    return object != nullptr ? std::optional(fromGlobal_ * nodes_.globalTransform(object))
                             : std::nullopt;
}

bool FollowedNodes::isFlipped(const WatchedPicture& picture) const {
    using Kind = WatchedPicture::Kind;
    void* node = picture.kind == Kind::Other ? nullptr : engine.objectWithId(picture.node);
    return node != nullptr && (picture.kind == Kind::Sprite ? nodes_.isSpriteFlipped(node)
                                                            : nodes_.isAnimationFlipped(node));
}

bool FollowedNodes::hasStrayed(const Thing& thing, const WatchedPicture& picture) const {
    const Transform2D& then = picture.transform;
    Transform2D now = picture.node == thing.node
                          ? thing.transform
                          : transformOf(picture.node).value_or(thing.transform);
    now.origin = now.origin - thing.transform.origin;
    if (isFlipped(picture) != picture.isFlipped) {
        return true;
    }
    if (now == then) {
        return false;
    }
    const float turn = (now.x - then.x).length() + (now.y - then.y).length();
    return now.determinant() * then.determinant() < 0 ||
           (now.origin - then.origin).length() + picture.reach * turn > thing.slack;
}

void FollowedNodes::move(Thing& thing, const Transform2D& transform) {
    thing.transform = transform;
    const Vector2 ground = transform.origin + thing.foot;
    thing.ground = {pixelOf(ground.x), pixelOf(ground.y)};
    sortcore_move(world_, thing.object, thing.ground.x, thing.height, -thing.ground.y);
    // An ancestor may have moved it, and the slots must follow even where they are out of view.
    if (!thing.isDisplaced) {
        for (Slot& slot : thing.slots) {
            place(slot, {}, true);
        }
    }
}

void FollowedNodes::readOne(sortcore_object object) {
    if (Thing* thing = find(object); thing != nullptr && readRoot()) {
        move(*thing, transformOf(thing->node).value_or(thing->transform));
    }
}

std::span<const sortcore_object> FollowedNodes::readAll() {
    strayed_.clear();
    if (!readRoot()) {
        return {};
    }
    NodeId lastNode = 0;
    std::optional<Transform2D> transform;
    for (Thing& thing : things_) {
        // The tiles of a layer follow each other, and have one node.
        if (change(lastNode, thing.node)) {
            transform = transformOf(thing.node);
        }
        if (!transform) {
            continue;
        }
        if (*transform != thing.transform) {
            move(thing, *transform);
        }
        if (std::ranges::any_of(thing.pictures, [&](const WatchedPicture& picture) {
                return hasStrayed(thing, picture);
            })) {
            strayed_.push_back(thing.object);
        }
    }
    return strayed_;
}

void FollowedNodes::place(Slot& slot, const Transform2D& displacement, bool isVisible) {
    Transform2D transform = displacement;
    Color modulate;
    std::int64_t zIndex = slot.ownZIndex;
    for (const NodeId& id : slot.ancestors) {
        void* ancestor = engine.objectWithId(id);
        if (ancestor == nullptr) {
            return;
        }
        if (&id == slot.ancestors.data()) {
            transform = displacement * (fromGlobal_ * nodes_.globalTransform(ancestor));
        }
        isVisible = isVisible && nodes_.isVisible(ancestor);
        modulate = modulate * nodes_.modulate(ancestor);
        zIndex += nodes_.zIndex(ancestor);
    }
    if (change(slot.transform, transform)) {
        canvas_.setTransform(slot.item, transform);
    }
    if (change(slot.modulate, modulate)) {
        canvas_.setModulate(slot.item, modulate);
    }
    if (change(slot.zIndex, std::clamp(zIndex, -highestZIndex, highestZIndex))) {
        canvas_.setZIndex(slot.item, slot.zIndex);
    }
    if (change(slot.isVisible, isVisible)) {
        canvas_.setVisible(slot.item, isVisible);
    }
}

bool FollowedNodes::show(const sortcore_sprite& sprite, std::int64_t rank) {
    Thing* thing = find(sprite.object);
    if (thing == nullptr) {
        return false;
    }
    thing->lastShown = frame_;
    for (Slot& slot : thing->slots) {
        if (slot.part != sprite.part) {
            continue;
        }
        const sortcore_vec2 drawn = drawnPositionOf(sprite, slot.art);
        const std::int32_t mirror = sprite.flip_x == thing->isFlipped ? 1 : -1;
        const Transform2D displacement{
            .x = {static_cast<float>(mirror), 0},
            .origin = {static_cast<float>(drawn.x - mirror * thing->ground.x),
                       static_cast<float>(drawn.y - thing->ground.y)}};
        if (change(thing->isDisplaced, displacement != Transform2D()) && thing->isDisplaced) {
            displaced_.push_back(thing->object);
        }
        place(slot, displacement, true);
        if (change(slot.rank, rank)) {
            canvas_.setDrawIndex(slot.item, rank);
        }
    }
    return true;
}

/// Only the draw list says where a displaced thing is. So it is hidden while it is out of view.
void FollowedNodes::endFrame() {
    std::erase_if(displaced_, [&](sortcore_object object) {
        Thing* thing = find(object);
        if (thing == nullptr || !thing->isDisplaced) {
            return true;
        }
        if (thing->lastShown != frame_) {
            for (Slot& slot : thing->slots) {
                place(slot, {}, false);
            }
        }
        return false;
    });
    ++frame_;
}

} // namespace upstage::godot
