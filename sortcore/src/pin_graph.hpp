#pragma once

#include "components.hpp"
#include "object_store.hpp"

#include <unordered_map>

namespace sortcore::detail {

/// The pins of a scene, and what they say about any two objects, chains included.
class PinGraph {
public:
    void pin(Pin pin);
    void unpin(Pin pin);
    void objectRemoved(Handle object) {
        stale_ |= object.index < pinned_.size() && pinned_[object.index];
    }

    /// Takes in all changes, and marks the objects whose verdicts they may alter.
    void update(ObjectStore& objects);

    /// Whether any pin counts for this unheld object.
    bool involves(std::uint32_t object) const {
        return object < vertexOf_.size() && vertexOf_[object] != none;
    }
    std::optional<Verdict> verdict(std::uint32_t first, std::uint32_t second);
    const std::vector<PinRing>& rings() const { return rings_; }

private:
    struct PinHash {
        std::size_t operator()(const Pin& pin) const {
            return std::hash<std::uint64_t>{}(std::uint64_t{pin.behind.index} << 32U |
                                              pin.front.index);
        }
    };

    /// A pin between the vertices of two unheld objects.
    struct Link {
        std::uint32_t behind = 0;
        std::uint32_t front = 0;
        Pin pin;
        bool holds = true;
    };

    /// A depth-first search finished a vertex as number `end`, after all that it leads to. The
    /// vertices that it first came to through this one are numbered from `start`.
    struct Interval {
        std::uint32_t start = none;
        std::uint32_t end = none;
    };

    void collectLinks(const ObjectStore& objects);
    void buildRows();
    void breakRings();
    void numberVertices();
    void markChanges(ObjectStore& objects);
    template <typename Allowed>
    bool search(std::uint32_t from, std::uint32_t goal, Allowed allowed);

    /// Each pin with the turn in which it was made.
    std::unordered_map<Pin, std::uint64_t, PinHash> pins_;
    std::uint64_t turns_ = 0;
    /// Lets the removal of other objects, such as bullets, cost nothing here.
    std::vector<bool> pinned_;
    bool stale_ = false;
    std::uint64_t holdingVersion_ = 0;

    std::vector<std::uint32_t> vertexOf_;
    std::vector<std::uint32_t> objectOf_;
    /// In the order in which they were made until rings are broken, then those that hold by front.
    std::vector<Link> links_;
    /// For each vertex, the indices of the links that start there.
    Digraph rows_;
    /// Vertices that pins join, in either direction, share a family.
    std::vector<std::uint32_t> familyOf_;
    std::vector<Interval> intervals_;
    std::vector<PinRing> rings_;
    /// The links that hold, as sorted pairs of objects.
    std::vector<std::pair<Handle, Handle>> holding_;

    /// The last search: the vertices that it reached, and the link by which it came to each.
    std::vector<std::uint32_t> reached_;
    std::vector<std::uint32_t> cameBy_;
};

} // namespace sortcore::detail
