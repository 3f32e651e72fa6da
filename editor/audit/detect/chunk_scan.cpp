#include "audit/detect/chunk_scan.hpp"

#include "audit/detect/glitch_collector.hpp"
#include "audit/detect/overlap_finder.hpp"

namespace upstage::audit {
namespace {

/// Some of a contact's heights.
struct Stretch {
    const Contact* contact = nullptr;
    int low = 0;
    int high = 0;

    bool holds(int y) const { return low <= y && y <= high; }
};

class Surveyor {
public:
    Surveyor(const Stage& stage, const Footing& footing, const Cast& cast, Reliefs& reliefs)
        : stage_(stage), footing_(footing), bounds_(footing.bounds().value()),
          least_(stage.options().minPixels), vicinity_(cast, reliefs),
          contacts_(vicinity_, fromQRect(stage.sweptBy(bounds_))), inspector_(vicinity_, least_),
          tally_(vicinity_) {}

    Survey run() {
        qint64 positions = 0;
        for (int z = bounds_.min.z; z <= bounds_.max.z; ++z) {
            contacts_.focus(fromQRect(stage_.sweptBy(
                {{bounds_.min.x, bounds_.min.y, z}, {bounds_.max.x, bounds_.max.y, z}})));
            for (int x = bounds_.min.x; x <= bounds_.max.x; ++x) {
                for (const Span span : footing_.spansAt({x, z})) {
                    positions += 2 * (span.top - span.floor + 1);
                    for (const bool flipX : {false, true}) {
                        spot_.placement = {{x, span.floor, z}, flipX};
                        spot_.floor = span.floor;
                        tryColumn(contacts_.over({x, z}, span, flipX));
                    }
                    tally_.leave({x, span.floor, z});
                }
            }
        }
        return {tally_.findings(), positions};
    }

private:
    const Node& memberOf(const Contact& contact) const {
        return contacts_.troupe(spot_.placement.flipX)[contact.member];
    }
    const Node& sceneryOf(const Contact& contact) const {
        return contacts_.scenery()[contact.scenery];
    }

    void tryColumn(const std::vector<Contact>& contacts) {
        suspects_.clear();
        for (const Contact& contact : contacts) {
            const Figure& scenery = sceneryOf(contact).lead();
            if (!contact.pinned && memberOf(contact).lead().bodily && scenery.bodily &&
                scenery.shown) {
                if (contact.doubtful) {
                    suspects_.push_back({&contact, contact.low, contact.high});
                } else if (contact.low == spot_.floor && showsFault(contact)) {
                    suspects_.push_back({&contact, contact.low, contact.low});
                }
            }
        }
        findLoops(contacts);
        int low = openSky;
        int high = -openSky;
        for (const std::vector<Stretch>* list : {&suspects_, &leaving_}) {
            for (const Stretch& stretch : *list) {
                low = std::min(low, stretch.low);
                high = std::max(high, stretch.high);
            }
        }
        for (int y = low; y <= high; ++y) {
            spot_.placement.position.y = y;
            spot_.steps.clear();
            if (spot_.standing()) {
                footing_.findSteps(spot_.placement.position, spot_.steps);
            }
            if (mayWorsenCycle() || std::ranges::any_of(suspects_, [&](const Stretch& one) {
                    return one.holds(y) && mayWorsenPair(*one.contact);
                })) {
                for (const Glitch& glitch : inspector_.inspect(spot_)) {
                    tally_.add(spot_, glitch);
                }
            }
        }
    }

    bool showsFault(const Contact& contact) const {
        const Figure& scenery = sceneryOf(contact).lead();
        const std::optional<sortcore::DepthRange>& faulty = scenery.relief().faulty;
        const int z = spot_.placement.position.z - scenery.placement.position.z;
        const sortcore::Box& body = memberOf(contact).box;
        return faulty && !stage_.options().ySort && z + body.max.z + 1 >= faulty->nearZ &&
               z + body.min.z - 1 <= faulty->farZ;
    }

    /// A cycle leaves the troupe by one member and comes back to that one or to one behind it.
    void findLoops(const std::vector<Contact>& contacts) {
        leaving_.clear();
        returning_.clear();
        const auto note = [](std::vector<Stretch>& list, const Stretch& stretch) {
            if (const auto known = std::ranges::find(list, stretch.contact, &Stretch::contact);
                known != list.end()) {
                *known = {stretch.contact, std::min(known->low, stretch.low),
                          std::max(known->high, stretch.high)};
            } else {
                list.push_back(stretch);
            }
        };
        for (const Contact& out : contacts) {
            for (auto back = contacts.begin();
                 back != contacts.end() && out.behind && !stage_.options().ySort; ++back) {
                const int low = std::max(out.low, back->low);
                const int high = std::min(out.high, back->high);
                if (back->inFront && low <= high && back->member <= out.member &&
                    (out.scenery == back->scenery
                         ? back->member < out.member
                         : contacts_.leadsTo(out.scenery, back->scenery))) {
                    note(leaving_, {&out, low, high});
                    note(returning_, {&*back, low, high});
                }
            }
        }
    }

    /// Breaking the cycles costs no more than dropping all edges out of the troupe, or all into it.
    bool mayWorsenCycle() const {
        const int wanted = std::max(least_, tally_.worstHere(GlitchKind::Cycle, -1) + 1);
        const auto reaches = [&](const std::vector<Stretch>& list) {
            std::int64_t pixels = 0;
            for (const Stretch& stretch : list) {
                if (pixels < wanted && stretch.holds(spot_.placement.position.y)) {
                    const std::int64_t shared =
                        sharedPixels(memberOf(*stretch.contact), spot_.placement.position,
                                     sceneryOf(*stretch.contact));
                    pixels += stretch.contact->pinned && shared > 0 ? wanted : shared;
                }
            }
            return pixels >= wanted;
        };
        return !leaving_.empty() && reaches(leaving_) && reaches(returning_);
    }

    bool mayWorsenPair(const Contact& contact) {
        Figure body = memberOf(contact).lead();
        body.placement.position = body.placement.position + spot_.placement.position;
        const int scenery = sceneryOf(contact).leader;
        if (!spot_.standing()) {
            const sortcore::Rect shared = body.art().intersected(sceneryOf(contact).lead().art());
            const GlitchKind kind =
                stage_.options().ySort ? GlitchKind::YSort : GlitchKind::Unsortable;
            if (shared.empty() || shared.width() * shared.height() <
                                      std::max(least_, tally_.worstHere(kind, scenery) + 1)) {
                return false;
            }
        }
        const auto worsens = [&](bool bodyInFront) {
            return std::ranges::any_of(inspector_.judgeAlone(spot_, body, scenery, bodyInFront),
                                       [&](const Glitch& glitch) {
                                           return glitch.pixels >
                                                  tally_.worstHere(glitch.kind, scenery);
                                       });
        };
        return (contact.inFront && worsens(true)) || (contact.behind && worsens(false));
    }

    const Stage& stage_;
    const Footing& footing_;
    sortcore::Box bounds_;
    int least_;
    Vicinity vicinity_;
    Contacts contacts_;
    Inspector inspector_;
    Tally tally_;
    Spot spot_;
    std::vector<Stretch> suspects_;
    std::vector<Stretch> leaving_;
    std::vector<Stretch> returning_;
};

} // namespace

Survey surveyPlot(const Stage& stage, const Footing& footing, const Cast& cast, Reliefs& reliefs) {
    return Surveyor(stage, footing, cast, reliefs).run();
}

} // namespace upstage::audit
