#pragma once

#include <sortcore/look.hpp>
#include <sortcore/verdict.hpp>

#include <compare>
#include <cstddef>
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
/// Changes are cheap and only take note; the next question does the work, for what changed alone.
/// Two sprites whose bounds overlap always get the order that a new scene would give them.
///
/// A stale handle or a value past a limit throws std::invalid_argument and changes nothing. Scenes
/// share no mutable state, but one scene is for one thread at a time, questions included.
namespace sortcore {

namespace detail {
class SceneState;
}
class GraphView;

/// How long a chain of objects that hold each other may be.
inline constexpr std::size_t maxHoldingDepth = 8;

/// Names an object until it is removed. A default handle names none.
struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    friend auto operator<=>(const Handle&, const Handle&) = default;
};

/// One part of one object: the unit that is drawn.
struct Sprite {
    Handle object;
    std::uint32_t part = 0;

    friend auto operator<=>(const Sprite&, const Sprite&) = default;
};

struct Pin {
    Handle behind;
    Handle front;

    friend bool operator==(const Pin&, const Pin&) = default;
};

/// Pins that contradict each other. Each starts where the one before it ends, and the last, which
/// was made last, gives way.
using PinRing = std::vector<Pin>;

/// An edge of the overlap graph.
struct Edge {
    Sprite behind;
    Sprite front;
    Reason reason = Reason::ListedOrder;
    /// Both ends are in one tangle.
    bool inTangle = false;
    /// The order draws the two the other way round.
    bool dropped = false;
    /// The pixels that dropping the edge gets wrong. Counted inside tangles only.
    std::int64_t pixels = 0;

    friend bool operator==(const Edge&, const Edge&) = default;
};

/// Edges that no order can all keep. Each starts where the one before it ends, and the last gave
/// way.
using Cycle = std::vector<Edge>;

/// Names a tangle: sprites that cycles tie together, a strongly connected component of the overlap
/// graph. When anything about a tangle changes it gets a new id, so ids can key a cache.
struct TangleId {
    std::uint32_t index = 0;
    std::uint64_t serial = 0;

    friend auto operator<=>(const TangleId&, const TangleId&) = default;
};

/// Why one of two sprites is drawn in front.
struct Explanation {
    /// What the pair rule says. It binds only while the bounds overlap.
    Verdict verdict;
    /// What the draw order does. It differs from a binding verdict only to break a cycle.
    bool firstDrawnInFront = false;
    bool boundsOverlap = false;
    /// The pixels that the art of both covers.
    std::int64_t sharedPixels = 0;
};

enum class SortMode : std::uint8_t {
    Graph, ///< By pins and shapes.
    Point, ///< By reference point.
    Fixed, ///< In listed order.
};

struct SceneOptions {
    SortMode mode = SortMode::Graph;
    /// Uses vector instructions where the processor has them. The result is the same.
    bool vectorInstructions = true;
};

class Scene {
public:
    explicit Scene(SceneOptions options = {});
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// Makes room for this many objects in all.
    void reserve(std::size_t objects);

    /// The new object comes last in listed order.
    Handle add(const Look& look, const Placement& placement);
    /// Also removes the object's pins and lets go of what it holds.
    void remove(Handle object);
    bool contains(Handle object) const;
    std::size_t size() const;

    /// A held object ignores its own position until it is detached.
    void move(Handle object, Vec3 position);
    /// A held object is flipped relative to its holder.
    void flip(Handle object, bool flipX);
    /// Changes the animation, at frame 0. Lets go of what is in sockets that `look` does not have.
    void setLook(Handle object, const Look& look);
    /// Moves what the object holds and restates its order. No other order changes.
    void setFrame(Handle object, std::size_t frame);
    /// Sets the object's place in listed order, the last tie-break. Keep places distinct and below
    /// 2^56; `add` counts them up from 0.
    void setListedPlace(Handle object, std::uint64_t place);

    /// Where to draw the object, held or not.
    Placement placement(Handle object) const;

    /// Overrules the shapes for this pair while its art overlaps. A chain of pins orders its ends
    /// too. A pin on a held object counts for its holder. Pinning a pair again changes nothing.
    void pin(Handle behind, Handle front);
    void unpin(Handle behind, Handle front);

    /// Puts `held` in a socket of `holder`. It then follows the holder and takes its order against
    /// all others: nothing is drawn between the two.
    void attach(Handle held, Handle holder, std::size_t socket);
    /// Leaves the object where it was held.
    void detach(Handle held);

    /// Every sprite, back to front. Valid until the scene is next changed.
    std::span<const Sprite> order();
    /// The sprites whose bounds reach into `viewport`, with all that share their place in the
    /// order. Its cost follows what is in view. Valid until the next change or the next such call.
    std::span<const Sprite> order(const Rect& viewport);

    Explanation explain(Sprite first, Sprite second);
    /// Returns the overlap graph for Boost.Graph's algorithms. Include <sortcore/graph_view.hpp>.
    GraphView graph();
    /// Returns the part of the overlap graph whose sprites reach into `viewport`.
    GraphView graph(const Rect& viewport);
    /// Lists the edges of `graph(viewport)`, sorted by their sprites.
    std::vector<Edge> edges(const Rect& viewport);
    /// The tangles in which breaking cycles costs pixels.
    std::vector<TangleId> tangles();
    /// A shortest cycle for each edge that gave way at a cost, the costliest `limit` of them.
    std::vector<Cycle> cycles(TangleId tangle, std::size_t limit);
    /// Every edge that gave way at a cost, the costliest first.
    std::vector<Edge> droppedEdges(TangleId tangle);
    /// A ring for each pin that gives way, whether or not any art overlaps.
    std::vector<PinRing> pinRings();

    /// Checks the scene's data structures, and throws std::logic_error that names the first broken
    /// invariant. It changes nothing. While changes wait for the next query, it can check only the
    /// objects, so call `order` first for a full check. It costs more than a full sort.
    void validate() const;

private:
    std::uint32_t indexOf(Handle object) const;

    std::unique_ptr<detail::SceneState> state_;
};

} // namespace sortcore
