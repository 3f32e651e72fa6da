#include "audit/detect/overlap_finder.hpp"

#include "collision/body.hpp"

#include <sortcore/compare.hpp>

namespace upstage::audit {
namespace {

using sortcore::Reason;

Node nodeOf(const Vicinity& vicinity, int leader) {
    Node node{leader, {vicinity.figures()[leader]}, {}, vicinity.figures()[leader].box()};
    for (const int index : vicinity.ledBy(leader)) {
        const Figure& figure = vicinity.figures()[index];
        node.bounds = node.bounds.united(figure.source->mask.bounds().placed(figure.placement));
        if (index != leader) {
            node.figures.push_back(figure);
        }
    }
    return node;
}

/// What the solids say at one height, and up to which height they go on saying it.
struct Ruling {
    std::optional<bool> inFront;
    /// It is true of every pixel that they share.
    bool exact = true;
    int upTo = openSky;
};

Ruling ruleOn(const Node& member, Vec3 actor, const Node& scenery) {
    const sortcore::Box own{member.box.min + actor, member.box.max + actor};
    const sortcore::Box& other = scenery.box;
    if (const bool nearer = own.max.z <= other.min.z; nearer != (other.max.z <= own.min.z)) {
        return {nearer};
    }
    const Placement& at = member.lead().placement;
    const auto verdict = compareShapes(member.lead().source->shape, {at.position + actor, at.flipX},
                                       scenery.lead().source->shape, scenery.lead().placement);
    const bool sideBySide = own.max.x <= other.min.x || other.max.x <= own.min.x;
    const int belowTop = std::max(actor.y, other.max.y - member.box.min.y - 1);
    if (!verdict) {
        return {std::nullopt, sideBySide, sideBySide ? belowTop : actor.y};
    }
    const bool inFront = verdict->firstInFront;
    if (verdict->reason == Reason::Above) {
        return {inFront, true, inFront ? openSky : other.min.y - member.box.max.y};
    }
    // Rising past a solid only shrinks the slice that is compared with, until it is wholly beneath.
    if (sideBySide || (verdict->reason == Reason::Slices && own.min.y >= other.min.y)) {
        return {inFront, true, inFront ? openSky : belowTop};
    }
    return {inFront, verdict->reason != Reason::Vote, actor.y};
}

} // namespace

Contacts::Contacts(Vicinity& vicinity, const sortcore::Rect& swept)
    : byGraph_(vicinity.cast().mode == SortMode::Graph) {
    const std::vector<Figure>& figures = vicinity.figures();
    for (int index = 0; index < std::ssize(figures); ++index) {
        if (figures[index].role == Thing::Role::Scenery && figures[index].leader == index) {
            if (Node node = nodeOf(vicinity, index); node.bounds.overlaps(swept)) {
                scenery_.push_back(std::move(node));
            }
        }
    }
    if (byGraph_) {
        findLeads(vicinity);
    }
    for (const bool flipX : {false, true}) {
        vicinity.placeActor({{}, flipX});
        for (const sortcore::Sprite sprite : vicinity.sorter().order()) {
            if (const int index = vicinity.figureOf(sprite);
                figures[index].role == Thing::Role::Troupe && figures[index].leader == index) {
                troupes_[flipX ? 1 : 0].push_back(nodeOf(vicinity, index));
            }
        }
    }
    for (const Node& member : troupes_.front()) {
        std::vector<std::optional<bool>>& pins = pinnedInFront_[member.leader];
        for (const Node& node : scenery_) {
            pins.push_back(vicinity.pinnedInFront(member.leader, node.leader));
        }
    }
}

/// Follows the edges on which pixels are at stake, through all of the vicinity.
void Contacts::findLeads(Vicinity& vicinity) {
    const std::vector<Figure>& figures = vicinity.figures();
    std::vector<std::vector<int>> inFrontOf(figures.size());
    for (const sortcore::Edge& edge : vicinity.sorter().edges(fromQRect(wholeWorld))) {
        const int behind = vicinity.figureOf(edge.behind);
        const int front = vicinity.figureOf(edge.front);
        if (figures[behind].role == Thing::Role::Scenery &&
            figures[front].role == Thing::Role::Scenery &&
            vicinity.sorter().explain(edge.behind, edge.front).sharedPixels > 0) {
            inFrontOf[behind].push_back(front);
        }
    }
    std::vector<bool> reached;
    for (const Node& from : scenery_) {
        reached.assign(figures.size(), false);
        for (std::vector open{from.leader}; !open.empty();) {
            const int at = open.back();
            open.pop_back();
            for (const int next : inFrontOf[at]) {
                if (!reached[next]) {
                    reached[next] = true;
                    open.push_back(next);
                }
            }
        }
        for (const Node& to : scenery_) {
            leads_.push_back(reached[to.leader] && to.leader != from.leader);
        }
    }
}

void Contacts::focus(const sortcore::Rect& screen) {
    focused_.clear();
    for (int index = 0; index < std::ssize(scenery_); ++index) {
        if (scenery_[index].bounds.overlaps(screen)) {
            focused_.push_back(index);
        }
    }
}

const std::vector<Contact>& Contacts::over(QPoint point, Span span, bool flipX) {
    contacts_.clear();
    const std::vector<Node>& members = troupe(flipX);
    for (int index = 0; index < std::ssize(members); ++index) {
        const Node& member = members[index];
        const std::vector<std::optional<bool>>& pins = pinnedInFront_.find(member.leader)->second;
        const sortcore::Rect art = member.bounds.placed({point.x(), -point.y()}, false);
        for (const int other : focused_) {
            const sortcore::Rect& bounds = scenery_[other].bounds;
            const int low = std::max(span.floor, art.top - bounds.bottom + 1);
            const int high = std::min(span.top, art.bottom - bounds.top - 1);
            if (art.left >= bounds.right || bounds.left >= art.right || low > high) {
                continue;
            }
            if (const std::optional<bool> pin = pins[other]) {
                contacts_.push_back({index, other, low, high, *pin, !*pin, false, true});
            } else {
                addContacts({index, other, low, high}, member, {point.x(), low, point.y()});
            }
        }
    }
    return contacts_;
}

/// Divides the heights of `contact` where the order may change.
void Contacts::addContacts(Contact contact, const Node& member, Vec3 actor) {
    const Node& other = scenery_[contact.scenery];
    const auto depthOf = [](const Figure& figure) {
        return figure.placement.position.z + figure.source->reference.z;
    };
    const int lead = depthOf(other.lead()) - depthOf(member.lead()) - actor.z;
    const bool sideBySide = member.box.max.x + actor.x <= other.box.min.x ||
                            other.box.max.x <= member.box.min.x + actor.x;
    const std::size_t first = contacts_.size();
    for (const int highest = contact.high; actor.y <= highest; actor.y = contact.high + 1) {
        const Ruling ruling = ruleOn(member, actor, other);
        const bool ruled = byGraph_ && ruling.inFront.has_value();
        contact.low = actor.y;
        contact.high = std::min(highest, ruling.upTo);
        contact.inFront = ruled ? *ruling.inFront : lead >= 0;
        contact.behind = ruled ? !*ruling.inFront : lead <= 0;
        const bool contradicted =
            ruling.inFront && (*ruling.inFront ? contact.behind : contact.inFront);
        contact.doubtful = !sideBySide && (!ruling.exact || contradicted);
        Contact* last = contacts_.size() > first ? &contacts_.back() : nullptr;
        if (last != nullptr && std::tie(last->inFront, last->behind, last->doubtful) ==
                                   std::tie(contact.inFront, contact.behind, contact.doubtful)) {
            last->high = contact.high;
        } else {
            contacts_.push_back(contact);
        }
    }
}

std::int64_t sharedPixels(const Node& member, Vec3 actor, const Node& scenery) {
    std::int64_t count = 0;
    for (const Figure& own : member.figures) {
        for (const Figure& other : scenery.figures) {
            count += sortcore::sharedPixels(own.source->mask,
                                            {own.placement.position + actor, own.placement.flipX},
                                            other.source->mask, other.placement);
        }
    }
    return count;
}

} // namespace upstage::audit
