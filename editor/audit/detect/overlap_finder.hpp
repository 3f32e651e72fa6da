#pragma once

#include "audit/detect/local_scene.hpp"
#include "audit/reach/reachable_heights.hpp"

namespace upstage::audit {

/// Figures that share one place in the draw order.
struct Node {
    /// The index of the one that leads.
    int leader = 0;
    /// The leader first. In the troupe they are relative to the actor, as are the bounds and the
    /// box.
    std::vector<Figure> figures;
    /// Of the masks.
    sortcore::Rect bounds;
    sortcore::Box box;

    const Figure& lead() const { return figures.front(); }
};

/// Heights of the actor at which a node of the troupe overlaps one of the scenery, in one order.
struct Contact {
    int member = 0;
    int scenery = 0;
    int low = 0;
    int high = 0;
    /// Where the member may be drawn. Both hold if it takes a sort to tell.
    bool inFront = false;
    bool behind = false;
    /// Their solids may say otherwise on some pixels.
    bool doubtful = false;
    bool pinned = false;
};

/// Tells how the troupe and the scenery of one plot lie to each other over a point of the ground,
/// for all heights at once and without sorting.
class Contacts {
public:
    /// `swept` holds the troupe's art wherever it may be.
    Contacts(Vicinity& vicinity, const sortcore::Rect& swept);

    /// Back to front.
    const std::vector<Node>& troupe(bool flipX) const { return troupes_[flipX ? 1 : 0]; }
    const std::vector<Node>& scenery() const { return scenery_; }
    /// Whether the scenery's own order requires one node to be drawn before another.
    bool leadsTo(int behind, int front) const { return leads_[behind * scenery_.size() + front]; }

    /// Narrows the scenery to what can overlap this piece of the screen.
    void focus(const sortcore::Rect& screen);
    /// Valid until the next call.
    const std::vector<Contact>& over(QPoint point, Span span, bool flipX);

private:
    void findLeads(Vicinity& vicinity);
    void addContacts(Contact contact, const Node& member, Vec3 actor);

    bool byGraph_;
    std::array<std::vector<Node>, 2> troupes_;
    std::vector<Node> scenery_;
    std::vector<bool> leads_;
    /// By the leading figure of a member, what pins say of it against each node of the scenery.
    std::map<int, std::vector<std::optional<bool>>> pinnedInFront_;
    std::vector<int> focused_;
    std::vector<Contact> contacts_;
};

/// The pixels that the masks of a member and a node of the scenery share.
std::int64_t sharedPixels(const Node& member, Vec3 actor, const Node& scenery);

} // namespace upstage::audit
