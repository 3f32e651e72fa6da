#pragma once

#include "look_data.hpp"
#include "rank.hpp"
#include "silhouette.hpp"

#include <sortcore/scene.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace sortcore::detail {

struct Object {
    /// The look is null while the slot is free.
    std::shared_ptr<const LookData> look;
    Vec3 position;
    std::uint32_t generation = 1;
    std::uint64_t listedPlace = 0;
    std::uint32_t holder = none;
    /// The objects that one holder holds form a linked list, in listed order.
    std::uint32_t firstHeld = none;
    std::uint32_t nextHeld = none;
    std::uint32_t frame = 0;
    /// How far below its position a shadow has landed.
    std::int32_t drop = 0;
    std::uint8_t socket = 0;
    bool flipX = false;
    bool changed = false;
    bool keptWhole = false;

    /// Returns whether it shares the place of its holder in the draw order. A held shadow does not.
    bool sharesPlace() const { return holder != none && look->role != Role::Shadow; }
};

/// Stores the objects of a scene and their attachments. It notes which must be sorted again.
class ObjectStore {
public:
    void reserve(std::size_t objects);
    Handle add(const Look& look, const Placement& placement);
    void remove(std::uint32_t index);
    void move(std::uint32_t index, Vec3 position);
    void flip(std::uint32_t index, bool flipX);
    void setLook(std::uint32_t index, const Look& look);
    void setFrame(std::uint32_t index, std::size_t frame);
    void setListedPlace(std::uint32_t index, std::uint64_t place);
    void attach(std::uint32_t held, std::uint32_t holder, std::size_t socket);
    void detach(std::uint32_t held);
    void keepWhole(std::uint32_t index, bool whole);
    void setDrop(std::uint32_t index, std::int32_t drop) { objects_[index].drop = drop; }

    bool contains(Handle handle) const {
        return handle.index < objects_.size() &&
               objects_[handle.index].generation == handle.generation &&
               objects_[handle.index].look;
    }
    /// Throws std::invalid_argument for a stale handle.
    std::uint32_t indexOf(Handle handle) const;
    Handle handleOf(std::uint32_t index) const { return {index, objects_[index].generation}; }
    const Object& operator[](std::uint32_t index) const { return objects_[index]; }
    std::size_t size() const { return objects_.size() - free_.size(); }
    std::size_t slotCount() const { return objects_.size(); }
    std::size_t countOf(Role role) const { return roleCounts_[static_cast<std::size_t>(role)]; }

    Placement placementOf(std::uint32_t index) const;
    /// Returns the same, except that a shadow is where it last landed.
    Placement drawnPlacementOf(std::uint32_t index) const;
    /// Returns the outermost holder whose place an object shares, or else the object itself.
    std::uint32_t rootOf(std::uint32_t index) const;
    /// Returns whether it holds anything but shadows.
    bool sharesPlaceWithHeld(std::uint32_t index) const {
        std::uint32_t held = objects_[index].firstHeld;
        while (held != none && !objects_[held].sharesPlace()) {
            held = objects_[held].nextHeld;
        }
        return held != none;
    }
    /// Returns whether the object, or any that shares its place, must not be cut.
    bool mustStayWhole(std::uint32_t index) const;
    /// Returns the leading part, of an unheld object, whose place in the order this sprite shares.
    Sprite leaderOf(Sprite sprite) const;
    /// Appends the sprites that share the place of a leading part, back to front.
    void appendSprites(std::uint32_t index, std::size_t leader, std::vector<Sprite>& sprites) const;
    /// Replaces `silhouette` with the art of those sprites, at every position of their animations.
    void findSilhouette(std::uint32_t index, std::size_t leader, Silhouette& silhouette);

    void markChanged(std::uint32_t index);
    /// Returns the unheld objects that changed, and those that were removed or attached.
    const std::vector<std::uint32_t>& changed() const { return changed_; }
    /// Sorts the changed objects by slot. If there are many, that order is quicker to visit.
    void sortChanges();
    /// Call the first for each changed object, and then the second.
    void markSorted(std::uint32_t index) { objects_[index].changed = false; }
    void forgetChanges() { changed_.clear(); }
    /// Returns a number that grows whenever an object is attached or detached.
    std::uint64_t holdingVersion() const { return holdingVersion_; }

    /// Checks the free list, the list of changes and the attachments.
    void validate() const;

private:
    void link(std::uint32_t held);
    void unlink(std::uint32_t held);
    std::size_t levelsBelow(std::uint32_t index) const;
    void replaceLook(Object& object, std::shared_ptr<const LookData> look);
    void appendSprites(std::uint32_t index, std::size_t leader, bool flipX,
                       std::vector<Sprite>& sprites) const;
    void appendSocket(std::uint32_t index, std::size_t socket, bool flipX,
                      std::vector<Sprite>& sprites) const;
    bool isTaken(const Object& object, std::size_t part) const;
    void addMasks(std::uint32_t index, std::size_t leader, bool flipX, std::size_t firstOrigin,
                  Silhouette& silhouette);

    std::vector<Object> objects_;
    std::vector<std::uint32_t> free_;
    std::vector<std::uint32_t> changed_;
    std::array<std::size_t, roleWords.size()> roleCounts_{};
    std::uint64_t nextListedPlace_ = 0;
    std::uint64_t holdingVersion_ = 0;
    /// A stack of the screen positions that each object down a chain of holders can take.
    std::vector<Vec2> origins_;
};

} // namespace sortcore::detail
