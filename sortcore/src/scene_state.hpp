#pragma once

#include "cutting/cut_report.hpp"
#include "cutting/piece_merger.hpp"
#include "cycle_report.hpp"
#include "full_sort.hpp"
#include "inserted_sprites.hpp"
#include "side_memory.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace sortcore::detail {

/// Owns the parts of a Scene, and brings them up to date when a query needs them.
class SceneState {
public:
    /// Counts the full sorts so far, the nodes that the last repair visited, and those that the
    /// last draw list cut anew.
    struct Work {
        std::size_t fullSorts = 0;
        std::size_t repaired = 0;
        std::size_t cutAnew = 0;
    };

    explicit SceneState(SceneOptions options);
    SceneState(const SceneState&) = delete;
    SceneState& operator=(const SceneState&) = delete;

    void reserve(std::size_t count);
    ObjectStore& objects() { return objects_; }
    PinGraph& pins() { return pins_; }
    SideMemory& sideMemory() { return sideMemory_; }
    /// Notes a change of frame, which the object store does not track. It can change a stated
    /// order, and move a held shadow.
    void markFrameChanged() {
        spritesStale_ = true;
        inserted_.liftShadows();
    }

    void setCutting(bool cutting);
    /// Applies the changes that wait.
    void update();
    Placement drawnPlacementOf(std::uint32_t object);

    std::span<const Sprite> order();
    std::span<const Sprite> order(const Rect& viewport);
    DrawList drawList();
    DrawList drawList(const Rect& viewport);
    Explanation explain(Sprite first, Sprite second);
    GraphView graphView();
    GraphView graphView(const Rect& viewport);
    std::vector<ComponentId> costlyComponents();
    CycleReport report(ComponentId component);
    std::vector<PinCycle> pinCycles();

    /// Returns whether no change waits for the next query.
    bool upToDate() const { return objects_.changed().empty() && pins_.upToDate(objects_); }

    /// The graph view and the validator use these. They do not bring the scene up to date.
    SortMode mode() const { return mode_; }
    OverlapGraph& graph() { return graph_; }
    Ranking& ranking() { return ranking_; }
    WholeOrder& list() { return list_; }
    /// Returns null unless the scene cuts.
    WrongPairs* wrongPairs() { return cutting_ ? &wrongPairs_ : nullptr; }

    bool drawnBefore(std::uint32_t first, std::uint32_t second) const {
        return rankOf_(first) < rankOf_(second);
    }
    /// Returns the nodes that overlap this one. The result is valid until the next call.
    std::span<const std::uint32_t> neighbours(std::uint32_t node);

    Work work() const { return {fullSorts_, repair_.visited(), cutter_.cutAnew()}; }

private:
    bool isFullSortFaster() const;

    void rankWithInserted(const Rect& area, bool alsoWithoutArt);
    void appendRanked(std::vector<Sprite>& sprites);
    void expandShared();
    void rankAll();
    DrawList cutRanked(const Rect& viewport);
    CutReport cutReport(std::uint32_t first, std::uint32_t second);

    SortMode mode_;
    ObjectStore objects_;
    PinGraph pins_;
    OverlapGraph graph_;
    CycleBreaker breaker_{graph_};
    Ranking ranking_{breaker_};
    NodeRanks rankOf_{mode_, graph_, ranking_};
    WholeOrder list_{rankOf_};
    FullSort fullSort_{graph_, ranking_, list_};
    OrderRepair repair_{graph_, ranking_, list_};
    SideMemory sideMemory_{objects_, graph_};
    InsertedSprites inserted_{objects_, graph_, ranking_};
    bool cutting_ = false;
    WrongPairs wrongPairs_{objects_, graph_, ranking_};
    Cutter cutter_{graph_, ranking_, wrongPairs_};
    PieceMerger merger_{graph_, ranking_};
    std::size_t fullSorts_ = 0;

    std::vector<std::uint32_t> touched_;
    /// All sprites in order. It is used only if some are inserted or share a place.
    std::vector<Sprite> sprites_;
    bool spritesStale_ = false;
    IdList neighbours_;
    IdList nodesInView_;
    std::vector<Rank> ranksInView_;
    /// The number of inserted nodes, which are the last of `nodesInView_`.
    std::size_t insertsInView_ = 0;
    std::vector<std::uint32_t> sortedNodes_;
    std::vector<Rank> sortedRanks_;
    std::vector<Sprite> spritesInView_;
    RadixSorter radix_;
};

} // namespace sortcore::detail
