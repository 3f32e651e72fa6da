#include "object_store.hpp"

#include "checks.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

// The functions that follow what objects hold recurse, at most maxHoldingDepth deep.
namespace sortcore::detail {
namespace {

/// This is passed instead of a leading part, because all parts of a held object share one place.
constexpr std::size_t everyPart = maxParts;

void requirePosition(Vec3 position) {
    require(within(position, maxCoordinate), "a position must be within 100,000,000 of zero");
}

} // namespace

void ObjectStore::reserve(std::size_t objects) {
    objects_.reserve(objects);
    changed_.reserve(objects);
}

Handle ObjectStore::add(const Look& look, const Placement& placement) {
    requirePosition(placement.position);
    auto index = static_cast<std::uint32_t>(objects_.size());
    if (free_.empty()) {
        objects_.emplace_back();
    } else {
        index = free_.back();
        free_.pop_back();
    }
    Object& object = objects_[index];
    assert(!object.look && object.holder == none && object.firstHeld == none);
    replaceLook(object, look.data());
    object.position = placement.position;
    object.flipX = placement.flipX;
    object.frame = 0;
    object.keptWhole = false;
    object.listedPlace = nextListedPlace_++;
    markChanged(index);
    return {index, object.generation};
}

void ObjectStore::remove(std::uint32_t index) {
    Object& object = objects_[index];
    while (object.firstHeld != none) {
        detach(object.firstHeld);
    }
    detach(index);
    markChanged(index);
    replaceLook(object, nullptr);
    object.generation = std::max(object.generation + 1, 1U);
    free_.push_back(index);
}

void ObjectStore::move(std::uint32_t index, Vec3 position) {
    requirePosition(position);
    if (objects_[index].position != position) {
        objects_[index].position = position;
        markChanged(index);
    }
}

void ObjectStore::flip(std::uint32_t index, bool flipX) {
    if (objects_[index].flipX != flipX) {
        objects_[index].flipX = flipX;
        markChanged(index);
    }
}

void ObjectStore::keepWhole(std::uint32_t index, bool whole) {
    if (std::exchange(objects_[index].keptWhole, whole) != whole) {
        markChanged(index);
    }
}

void ObjectStore::setLook(std::uint32_t index, const Look& look) {
    Object& object = objects_[index];
    if (object.look != look.data()) {
        for (std::uint32_t next = object.firstHeld; next != none;) {
            const std::uint32_t held = std::exchange(next, objects_[next].nextHeld);
            if (objects_[held].socket >= look.sockets().size()) {
                detach(held);
            }
        }
        // A new role may give a held object a place of its own, or take that away.
        const bool sharedPlace = object.sharesPlace();
        markChanged(index);
        replaceLook(object, look.data());
        markChanged(index);
        holdingVersion_ += sharedPlace != object.sharesPlace() ? 1 : 0;
    }
    object.frame = 0;
}

void ObjectStore::replaceLook(Object& object, std::shared_ptr<const LookData> look) {
    if (object.look) {
        --roleCounts_[static_cast<std::size_t>(object.look->role)];
    }
    if (look) {
        ++roleCounts_[static_cast<std::size_t>(look->role)];
    }
    object.look = std::move(look);
    object.drop = 0;
}

void ObjectStore::setFrame(std::uint32_t index, std::size_t frame) {
    require(frame < objects_[index].look->frames.size(), "the look has no such frame");
    objects_[index].frame = static_cast<std::uint32_t>(frame);
}

void ObjectStore::setListedPlace(std::uint32_t index, std::uint64_t place) {
    require(place >> 56U == 0, "a place in listed order must be below 2^56");
    Object& object = objects_[index];
    if (object.listedPlace == place) {
        return;
    }
    object.listedPlace = place;
    nextListedPlace_ = std::max(nextListedPlace_, place + 1);
    if (object.holder != none) {
        unlink(index);
        link(index);
    }
    markChanged(index);
}

void ObjectStore::attach(std::uint32_t held, std::uint32_t holder, std::size_t socket) {
    require(socket < objects_[holder].look->sockets.size(), "the holder has no such socket");
    std::size_t depth = levelsBelow(held);
    for (std::uint32_t above = holder; above != none; above = objects_[above].holder) {
        require(above != held, "an object cannot hold itself or its own holder");
        ++depth;
    }
    require(depth <= maxHoldingDepth, "at most 8 objects can hold each other in a chain");

    markChanged(held);
    if (objects_[held].holder != none) {
        unlink(held);
    }
    objects_[held].holder = holder;
    objects_[held].socket = static_cast<std::uint8_t>(socket);
    link(held);
    markChanged(holder);
    ++holdingVersion_;
}

void ObjectStore::detach(std::uint32_t held) {
    Object& object = objects_[held];
    if (object.holder == none) {
        return;
    }
    const Placement placement = placementOf(held);
    const auto limited = [](std::int32_t v) {
        return std::clamp(v, -maxCoordinate, maxCoordinate);
    };
    markChanged(held);
    unlink(held);
    object.holder = none;
    object.position = {limited(placement.position.x), limited(placement.position.y),
                       limited(placement.position.z)};
    object.flipX = placement.flipX;
    markChanged(held);
    ++holdingVersion_;
}

std::uint32_t ObjectStore::indexOf(Handle handle) const {
    require(contains(handle), "the handle names no object of this scene");
    return handle.index;
}

Placement ObjectStore::placementOf(std::uint32_t index) const {
    const Object& object = objects_[index];
    if (object.holder == none) {
        return {object.position, object.flipX};
    }
    const Object& holder = objects_[object.holder];
    const Placement outer = placementOf(object.holder);
    const Vec3 socket = holder.look->frames[holder.frame].sockets[object.socket];
    return {outer.position + mirrored(socket, outer.flipX), outer.flipX != object.flipX};
}

Placement ObjectStore::drawnPlacementOf(std::uint32_t index) const {
    Placement placement = placementOf(index);
    placement.position.y -= objects_[rootOf(index)].drop;
    return placement;
}

std::uint32_t ObjectStore::rootOf(std::uint32_t index) const {
    while (objects_[index].sharesPlace()) {
        index = objects_[index].holder;
    }
    return index;
}

bool ObjectStore::mustStayWhole(std::uint32_t index) const {
    bool whole = objects_[index].keptWhole;
    for (auto held = objects_[index].firstHeld; held != none; held = objects_[held].nextHeld) {
        whole |= objects_[held].sharesPlace() && mustStayWhole(held);
    }
    return whole;
}

Sprite ObjectStore::leaderOf(Sprite sprite) const {
    std::uint32_t index = indexOf(sprite.object);
    require(sprite.part < objects_[index].look->parts.size(), "the object has no such part");
    StatedEntry entry{StatedEntry::Kind::Part, sprite.part};
    for (; objects_[index].sharesPlace(); index = objects_[index].holder) {
        entry = {StatedEntry::Kind::Socket, objects_[index].socket};
    }
    return {handleOf(index), static_cast<std::uint32_t>(objects_[index].look->leaderOf(entry))};
}

void ObjectStore::appendSprites(std::uint32_t index, std::size_t leader,
                                std::vector<Sprite>& sprites) const {
    appendSprites(index, leader, placementOf(index).flipX, sprites);
}

void ObjectStore::appendSprites(std::uint32_t index, std::size_t leader, bool flipX,
                                std::vector<Sprite>& sprites) const {
    const Object& object = objects_[index];
    const Frame& frame = object.look->frames[object.frame];
    for (const StatedEntry entry : flipX ? frame.flippedOrder : frame.order) {
        if (leader != everyPart && object.look->leaderOf(entry) != leader) {
            continue;
        }
        if (entry.kind == StatedEntry::Kind::Socket) {
            appendSocket(index, entry.index, flipX, sprites);
        } else if (!isTaken(object, entry.index)) {
            sprites.push_back({handleOf(index), static_cast<std::uint32_t>(entry.index)});
        }
    }
}

void ObjectStore::appendSocket(std::uint32_t index, std::size_t socket, bool flipX,
                               std::vector<Sprite>& sprites) const {
    const Socket& own = objects_[index].look->sockets[socket];
    for (auto held = objects_[index].firstHeld; held != none; held = objects_[held].nextHeld) {
        const Object& object = objects_[held];
        if (!object.sharesPlace()) {
            continue;
        }
        if (object.socket == socket) {
            appendSprites(held, everyPart, flipX != object.flipX, sprites);
        } else if (!own.takes.empty() && object.socket == own.from) {
            for (std::uint32_t part = 0; part < object.look->parts.size(); ++part) {
                if (object.look->parts[part].name == own.takes) {
                    sprites.push_back({handleOf(held), part});
                }
            }
        }
    }
}

/// Returns whether another socket of the object's holder draws this part.
bool ObjectStore::isTaken(const Object& object, std::size_t part) const {
    if (!object.sharesPlace() || !objects_[object.holder].look->takesParts) {
        return false;
    }
    return std::ranges::any_of(objects_[object.holder].look->sockets, [&](const Socket& socket) {
        return !socket.takes.empty() && socket.from == object.socket &&
               socket.takes == object.look->parts[part].name;
    });
}

void ObjectStore::findSilhouette(std::uint32_t index, std::size_t leader, Silhouette& silhouette) {
    assert(!objects_[index].sharesPlace());
    const Placement placement = drawnPlacementOf(index);
    silhouette.clear();
    origins_.assign(1, project(placement.position));
    addMasks(index, leader, placement.flipX, 0, silhouette);
}

void ObjectStore::addMasks(std::uint32_t index, std::size_t leader, bool flipX,
                           std::size_t firstOrigin, Silhouette& silhouette) {
    const LookData& look = *objects_[index].look;
    const std::size_t endOrigin = origins_.size();
    const auto belongs = [&](std::size_t part) {
        return leader == everyPart || look.leaderOf(part) == leader;
    };
    for (std::size_t part = 0; part < look.parts.size(); ++part) {
        const MaskData& mask = look.parts[part].mask.data();
        for (std::size_t i = firstOrigin; i < endOrigin && belongs(part); ++i) {
            silhouette.push_back({&mask, mask.bounds.placed(origins_[i], flipX), flipX});
        }
    }
    for (auto held = objects_[index].firstHeld; held != none; held = objects_[held].nextHeld) {
        const std::size_t socket = objects_[held].socket;
        if (!belongs(look.sockets[socket].part) || !objects_[held].sharesPlace()) {
            continue;
        }
        for (std::size_t i = firstOrigin; i < endOrigin; ++i) {
            for (const Vec2 step : look.socketPaths[socket]) {
                origins_.push_back(
                    {origins_[i].x + (flipX ? -step.x : step.x), origins_[i].y + step.y});
            }
        }
        const auto added = origins_.begin() + static_cast<std::ptrdiff_t>(endOrigin);
        std::ranges::sort(added, origins_.end(), {}, [](Vec2 p) { return std::pair(p.x, p.y); });
        origins_.erase(std::unique(added, origins_.end()), origins_.end());
        addMasks(held, everyPart, flipX != objects_[held].flipX, endOrigin, silhouette);
        origins_.resize(endOrigin);
    }
}

void ObjectStore::markChanged(std::uint32_t index) {
    index = rootOf(index);
    if (!std::exchange(objects_[index].changed, true)) {
        changed_.push_back(index);
    }
}

void ObjectStore::sortChanges() {
    if (!std::ranges::is_sorted(changed_)) {
        changed_.clear();
        for (std::uint32_t index = 0; index < objects_.size(); ++index) {
            if (objects_[index].changed) {
                changed_.push_back(index);
            }
        }
    }
}

void ObjectStore::link(std::uint32_t held) {
    assert(objects_[held].holder != none && objects_[held].nextHeld == none);
    std::uint32_t* next = &objects_[objects_[held].holder].firstHeld;
    while (*next != none && objects_[*next].listedPlace < objects_[held].listedPlace) {
        next = &objects_[*next].nextHeld;
    }
    objects_[held].nextHeld = std::exchange(*next, held);
}

void ObjectStore::unlink(std::uint32_t held) {
    std::uint32_t* next = &objects_[objects_[held].holder].firstHeld;
    while (*next != held) {
        assert(*next != none);
        next = &objects_[*next].nextHeld;
    }
    *next = std::exchange(objects_[held].nextHeld, none);
}

std::size_t ObjectStore::levelsBelow(std::uint32_t index) const {
    std::size_t levels = 0;
    for (auto held = objects_[index].firstHeld; held != none; held = objects_[held].nextHeld) {
        levels = std::max(levels, levelsBelow(held) + 1);
    }
    return levels;
}

void ObjectStore::validate() const {
    const auto listsExactly = [&](std::vector<std::uint32_t> list, auto belongs) {
        std::vector<std::uint32_t> expected;
        for (std::uint32_t index = 0; index < objects_.size(); ++index) {
            if (belongs(objects_[index])) {
                expected.push_back(index);
            }
        }
        std::ranges::sort(list);
        return list == expected;
    };
    checkInvariant(listsExactly(free_, [](const Object& object) { return !object.look; }),
                   "the free list of objects has each free slot once");
    checkInvariant(listsExactly(changed_, [](const Object& object) { return object.changed; }),
                   "the list of changes has each changed object once");

    std::vector<std::uint32_t> allHeld;
    for (std::uint32_t index = 0; index < objects_.size(); ++index) {
        const Object& object = objects_[index];
        checkInvariant(!object.look || object.frame < object.look->frames.size(),
                       "an object shows a frame that its look has");
        std::size_t depth = 0;
        for (auto above = object.holder; above != none; above = objects_[above].holder) {
            checkInvariant(++depth <= maxHoldingDepth, "a chain of holders is within the limit");
        }
        std::uint64_t lastPlace = 0;
        for (auto next = object.firstHeld; next != none; next = objects_[next].nextHeld) {
            const Object& held = objects_[next];
            checkInvariant(held.look && held.holder == index && allHeld.size() < objects_.size(),
                           "a holder lists only the objects that it holds");
            checkInvariant(object.look && held.socket < object.look->sockets.size(),
                           "a held object is in a socket that its holder has");
            checkInvariant(std::exchange(lastPlace, held.listedPlace) <= held.listedPlace,
                           "a holder lists its objects in listed order");
            allHeld.push_back(next);
        }
    }
    checkInvariant(listsExactly(allHeld, [](const Object& held) { return held.holder != none; }),
                   "each held object is in the list of its holder");
}

} // namespace sortcore::detail
