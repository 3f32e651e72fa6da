#pragma once

#include <sortcore/draw_list.hpp>
#include <sortcore/look.hpp>
#include <sortcore/verdict.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

/// A Scene keeps objects in draw order from frame to frame:
///
///     sortcore::Scene scene;
///     const auto car = scene.add(carLook, {{120, 0, 40}});
///     const auto hero = scene.add(heroLook, {{96, 0, 30}});
///     ...
///     scene.move(hero, position);
///     for (const sortcore::Sprite sprite : scene.order(viewport))
///         draw(sprite.object, sprite.part, scene.placement(sprite.object));
///
/// A change is cheap, because the scene only notes it. The next query sorts only what changed.
/// Two sprites whose bounds overlap always get the order that a new scene would give them, unless
/// the scene remembers sides.
///
/// A stale handle or a value past a limit throws std::invalid_argument and changes nothing. Scenes
/// share no mutable state, but one scene is for one thread at a time, even for queries.
namespace sortcore {

namespace detail {
class SceneState;
}
class GraphView;

/// The greatest length of a chain of objects that hold each other.
inline constexpr std::size_t maxHoldingDepth = 8;

struct Pin {
    Handle behind;
    Handle front;

    friend bool operator==(const Pin&, const Pin&) = default;
};

/// The side on which a character entered the solid of a piece of scenery that it is still inside.
struct Side {
    Sprite character;
    Sprite scenery;
    bool inFront = false;

    friend auto operator<=>(const Side&, const Side&) = default;
};

/// A list of pins that contradict each other. Each starts where the previous one ends. The last one
/// was made last, and it is dropped.
using PinCycle = std::vector<Pin>;

/// An edge of the overlap graph.
struct Edge {
    Sprite behind;
    Sprite front;
    Reason reason = Reason::ListedOrder;
    /// Both ends are in the same cyclic component.
    bool inComponent = false;
    /// The draw order does not keep this edge: it draws the two the other way around.
    bool dropped = false;
    /// The cost of dropping the edge, in wrong pixels. It is counted only inside a cyclic
    /// component.
    std::int64_t pixels = 0;

    friend bool operator==(const Edge&, const Edge&) = default;
};

/// A list of edges that no order can all keep. Each starts where the previous one ends, and the
/// last one is dropped.
using Cycle = std::vector<Edge>;

/// Names a cyclic component: a strongly connected component of the overlap graph that has more than
/// one sprite. A component gets a new id whenever it changes, so ids can be the keys of a cache.
struct ComponentId {
    std::uint32_t index = 0;
    std::uint64_t serial = 0;

    friend auto operator<=>(const ComponentId&, const ComponentId&) = default;
};

/// Explains why one of two sprites is drawn in front.
struct Explanation {
    /// The verdict of the pair rule. The draw order follows it only while the bounds overlap.
    Verdict verdict;
    /// The result in the draw order. While the bounds overlap, it differs from the verdict only to
    /// break a cycle.
    bool firstDrawnInFront = false;
    bool boundsOverlap = false;
    /// The number of pixels that the art of both covers.
    std::int64_t sharedPixels = 0;
    /// The number of those on which cutting reverses the draw order, and which of the two it cuts.
    std::int64_t reversedPixels = 0;
    bool firstIsCut = false;
    bool secondIsCut = false;
};

enum class SortMode : std::uint8_t {
    Graph, ///< Sorts by pins and shapes.
    Point, ///< Sorts by reference point.
    Fixed, ///< Keeps the listed order.
};

struct SceneOptions {
    SortMode mode = SortMode::Graph;
    /// Uses vector instructions where the processor has them. The result is the same.
    bool vectorInstructions = true;
    /// Lets a draw list cut sprites where no order of whole sprites is right. It changes no
    /// `order`.
    bool cutting = false;
};

class Scene {
public:
    explicit Scene(SceneOptions options = {});
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// Reserves memory for a total of this many objects.
    void reserve(std::size_t objects);

    /// Adds an object, which comes last in listed order.
    Handle add(const Look& look, const Placement& placement);
    /// Removes an object and its pins, and detaches what it holds.
    void remove(Handle object);
    bool contains(Handle object) const;
    std::size_t size() const;

    /// A held object ignores its own position until it is detached.
    void move(Handle object, Vec3 position);
    /// Moves an object, and forgets the sides that it has a part in.
    void teleport(Handle object, Vec3 position);
    /// A held object is flipped relative to its holder.
    void flip(Handle object, bool flipX);
    /// Changes the animation and starts it at frame 0. Detaches the objects in sockets that `look`
    /// does not have.
    void setLook(Handle object, const Look& look);
    /// Moves what the object holds, and applies the frame's stated order. No other order changes.
    void setFrame(Handle object, std::size_t frame);
    /// Sets the object's place in listed order, the last tie-break. Keep places distinct and below
    /// 2^56; `add` counts them up from 0.
    void setListedPlace(Handle object, std::uint64_t place);

    void setCutting(bool cutting);
    /// Says that the object cannot be drawn in pieces. Its neighbours are cut instead.
    void keepWhole(Handle object, bool whole);

    /// Returns where the object is, whether it is held or not.
    Placement placement(Handle object) const;
    /// Returns where to draw it. That is the same, except that a shadow falls onto what is below
    /// it. For a shadow this is a query, which sorts what has changed.
    Placement drawnPlacement(Handle object) const;

    /// Lets a character that enters a solid keep the side that it came from. That side is the order
    /// which the two had at the previous query. A new scene remembers nothing.
    void rememberSides(bool remember);
    /// Counts as a query for that memory. Call it in each tick that may not be drawn.
    void noteSides();
    /// Returns the whole memory, sorted. The result is valid until the next call.
    std::span<const Side> sides();
    /// Replaces the memory. Put the objects back first. Sides that do not apply are left out.
    void restoreSides(std::span<const Side> sides);

    /// Overrules the shapes for this pair while its art overlaps. A chain of pins orders its ends
    /// too. A pin on a held object counts for its holder. Pinning a pair again changes nothing.
    void pin(Handle behind, Handle front);
    void unpin(Handle behind, Handle front);

    /// Puts `held` in a socket of `holder`. It then follows the holder and takes its order against
    /// all others: nothing is drawn between the two. A shadow only follows.
    void attach(Handle held, Handle holder, std::size_t socket);
    /// Detaches the object and leaves it where it was held.
    void detach(Handle held);

    /// Returns every sprite, back to front. The result is valid until the scene next changes.
    std::span<const Sprite> order();
    /// Returns the sprites whose bounds reach into `viewport`, with all that share their place in
    /// the order. Its cost depends only on what is in view. The result is valid until the next
    /// change or the next such call.
    std::span<const Sprite> order(const Rect& viewport);
    /// These return the same sprites, cut into pieces if cutting is on. The pieces are right only
    /// inside the viewport. The result is valid until the next change or query.
    DrawList drawList();
    DrawList drawList(const Rect& viewport);

    Explanation explain(Sprite first, Sprite second);
    /// Returns the overlap graph for Boost.Graph's algorithms. Include <sortcore/graph_view.hpp>.
    GraphView graph();
    /// Returns the part of the overlap graph whose sprites reach into `viewport`.
    GraphView graph(const Rect& viewport);
    /// Lists the edges of `graph(viewport)`, sorted by their sprites.
    std::vector<Edge> edges(const Rect& viewport);
    /// Returns the cyclic components in which breaking the cycles costs pixels, before any cutting.
    std::vector<ComponentId> costlyComponents();
    /// Returns a shortest cycle for each of the first `limit` edges of `droppedEdges`.
    std::vector<Cycle> cycles(ComponentId component, std::size_t limit);
    /// Returns the dropped edges that cost pixels, the most costly first. Pixels that cutting mends
    /// do not count.
    std::vector<Edge> droppedEdges(ComponentId component);
    /// Returns a pin cycle for each dropped pin, whether or not any art overlaps.
    std::vector<PinCycle> pinCycles();

    /// Checks the scene's data structures, and throws std::logic_error that names the first broken
    /// invariant. It changes nothing. While changes wait for the next query, it can check only the
    /// objects, so call `order` first for a full check. It costs more than a full sort.
    void validate() const;

private:
    std::uint32_t indexOf(Handle object) const;

    std::unique_ptr<detail::SceneState> state_;
};

} // namespace sortcore
