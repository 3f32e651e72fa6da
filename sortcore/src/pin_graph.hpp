#pragma once

#include "link_graph.hpp"
#include "object_store.hpp"

#include <sortcore/scene.hpp>
#include <sortcore/shortest_path.hpp>

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace sortcore::detail {

/// Holds the pins of a scene, and tells what they say about any two objects, chains included.
/// Boost.Graph does all of its searches.
class PinGraph {
public:
    PinGraph() = default;
    PinGraph(const PinGraph&) = delete;
    PinGraph& operator=(const PinGraph&) = delete;

    void pin(Pin pin);
    void unpin(Pin pin);
    void objectRemoved(Handle object) {
        stale_ |= object.index < pinned_.size() && pinned_[object.index];
    }

    /// Applies all changes, and marks the objects whose verdicts they may alter.
    void update(ObjectStore& objects);
    bool upToDate(const ObjectStore& objects) const {
        return !stale_ && (holdingVersion_ == objects.holdingVersion() || pins_.empty());
    }

    /// Returns whether any pin counts for this unheld object.
    bool involves(std::uint32_t object) const {
        return object < vertexOf_.size() && vertexOf_[object] != none;
    }
    /// Returns nothing if no pin or chain of pins joins the two objects.
    std::optional<Verdict> verdict(std::uint32_t first, std::uint32_t second);
    const std::vector<PinCycle>& cycles() const { return cycles_; }

    /// Checks the graph against the pins and the objects. It must be up to date.
    void validate(const ObjectStore& objects) const;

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
        bool kept = true;
    };

    /// The interval label of a vertex. A depth-first search finished the vertex as number `end`,
    /// after all that it leads to. The vertices of its subtree are numbered from `start`.
    struct Interval {
        std::uint32_t start = none;
        std::uint32_t end = none;
    };

    class IntervalRecorder;

    void collectLinks(const ObjectStore& objects);
    void breakCycles();
    void findGroups();
    void findIntervals();
    void markChanges(ObjectStore& objects);

    /// Each pin has a serial number, which tells the order in which the pins were made.
    std::unordered_map<Pin, std::uint64_t, PinHash> pins_;
    std::uint64_t nextSerial_ = 0;
    /// Tells which objects have a pin. Removing any other, such as a bullet, costs nothing here.
    std::vector<bool> pinned_;
    bool stale_ = false;
    std::uint64_t holdingVersion_ = 0;

    std::vector<std::uint32_t> vertexOf_;
    std::vector<std::uint32_t> objectOf_;
    /// The links start in the order of their pins. After `breakCycles`, only the kept ones are
    /// left, sorted by `front`.
    std::vector<Link> links_;
    LinkGraph<Link> graph_{links_};
    ShortestPath<LinkGraph<Link>> search_;
    /// Vertices that pins join, in either direction, are in one group.
    std::vector<std::uint32_t> groupOf_;
    std::vector<Interval> intervals_;
    std::vector<PinCycle> cycles_;
    /// The kept links, as sorted pairs of objects.
    std::vector<std::pair<Handle, Handle>> keptPairs_;
};

} // namespace sortcore::detail
