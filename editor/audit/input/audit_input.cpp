#include "audit/input/audit_input.hpp"

#include "audit/disjoint_sets.hpp"
#include "audit/input/scene_copier.hpp"
#include "model/holding.hpp"

#include <QSet>

namespace upstage::audit {
namespace {

constexpr int cellShift = 8;

template <typename Visit>
void forEachCell(const QRect& area, Visit visit) {
    for (int row = area.top() >> cellShift; row <= area.bottom() >> cellShift; ++row) {
        for (int column = area.left() >> cellShift; column <= area.right() >> cellShift; ++column) {
            visit(QPoint(column, row));
        }
    }
}

/// From the ground as it appears on screen to x and z.
QRect groundUnder(const QRect& screen) {
    return {QPoint(screen.left(), -screen.bottom()), QPoint(screen.right(), -screen.top())};
}

} // namespace

Stage::Stage(LevelScene& scene, Options options)
    : options_(settleOptions(scene, std::move(options))) {
    const DrawItem actor = scene.spritesOf(options_.actor).front();
    group_ = actor.group;
    start_ = actor.placement.position;
    body_.emplace(actor.item->appearance->look);
    gait_ = gaitOf(scene.document().level().settings.walk, *body_);
    gait_ = {options_.step.value_or(gait_.step), options_.jump.value_or(gait_.jump)};
    constexpr int edge = sortcore::maxCoordinate - 8 * sortcore::maxHeight;
    ground_ = groundUnder(walkAreaOf(scene, *body_)) & QRect(-edge, -edge, 2 * edge, 2 * edge);
    if (ground_.isEmpty() || std::abs(start_.y) > edge) {
        throw Refusal(QObject::tr("there is no ground to walk on"));
    }
    const Cast troupe = castOf(scene, options_, {});
    for (int index = 0; index < std::ssize(troupe.things); ++index) {
        if (troupe.things[index].role == Thing::Role::Troupe) {
            const QRect art = troupe.boundsOf(index);
            troupeArt_ |= art | toQRect(fromQRect(art).placed({}, true));
        }
    }
    all_ = castOf(scene, options_, gatherSprites(scene));
    index();
}

/// Climbing brings more of the level into reach, so the search goes up until it finds nothing
/// higher.
std::vector<DrawItem> Stage::gatherSprites(LevelScene& scene) {
    const Document& document = scene.document();
    const QSet<QString> absent = absentees(document, options_);
    std::vector<DrawItem> sprites;
    int highest = std::max(start_.y, 0);
    for (int searched = -1; searched < highest;) {
        searched = highest + cycleMargin;
        const QRect screen = sweptBy({{ground_.left(), groundBelow(start_), ground_.top()},
                                      {ground_.right(), searched + gait_.jump, ground_.bottom()}})
                                 .adjusted(-cycleMargin, -cycleMargin, cycleMargin, cycleMargin);
        sprites.clear();
        obstacles_.clear();
        for (int group = 0; group < scene.groupCount(); ++group) {
            for (const sortcore::Sprite found : scene.sorter(group).order(fromQRect(screen))) {
                const DrawItem& sprite = sprites.emplace_back(scene.resolve(group, found));
                const QString& id = sprite.item->id;
                const Obstacle obstacle{sprite.item->appearance, found.part, sprite.placement};
                if (document.layer(sprite.item->layer).settings.visible &&
                    isObstacle(sprite.part(), group == group_) &&
                    blockedBy(obstacle).intersects(ground_) &&
                    (id.isEmpty() || (!absent.contains(id) &&
                                      holderOf(document, *document.object(id)) == nullptr))) {
                    obstacles_.push_back(obstacle);
                    highest = std::max(highest, sprite.shape().bounds(sprite.placement).max.y);
                }
            }
        }
    }
    return sprites;
}

void Stage::index() {
    DisjointSets sets(all_.things.size());
    for (const auto& [behind, front] : all_.pins) {
        sets.join(behind, front);
    }
    for (int index = 0; index < std::ssize(all_.things); ++index) {
        const Thing& thing = all_.things[index];
        if (thing.holder >= 0) {
            sets.join(index, thing.holder);
        }
        if (thing.role == Thing::Role::Troupe) {
            sets.join(index, all_.actor);
        } else if (const QRect art = all_.boundsOf(index); !art.isEmpty()) {
            forEachCell(art, [&](QPoint cell) { cells_[cell].push_back(index); });
        }
    }
    for (int index = 0; index < std::ssize(all_.things); ++index) {
        if (familyOf_.emplace_back(sets.find(index)) != index) {
            relatives_[familyOf_.back()].push_back(index);
        }
    }
}

QRect Stage::blockedBy(const Obstacle& obstacle) const {
    const auto [min, max] = obstacle.shape().bounds(obstacle.placement);
    const sortcore::Box& own = body_->bounds();
    return {QPoint(min.x - own.max.x, min.z - own.max.z),
            QPoint(max.x - own.min.x, max.z - own.min.z)};
}

std::vector<QRect> Stage::busyGround() const {
    const int lowest = groundBelow(start_);
    std::vector<QRect> busy;
    for (const Obstacle& obstacle : obstacles_) {
        const int drop = obstacle.shape().bounds(obstacle.placement).max.y - lowest;
        const int leap =
            1 +
            (drop > 0 ? gait_.jump + (std::min(drop, sortcore::maxHeight) + gait_.jump) / 2 : 0);
        busy.push_back(blockedBy(obstacle).adjusted(-leap, -leap, leap, leap));
    }
    const QRect swept = sweptBy({{0, lowest, 0}, {0, lowest + gait_.jump, 0}});
    for (int index = 0; index < std::ssize(all_.things); ++index) {
        if (const QRect art = all_.boundsOf(index);
            all_.things[index].role == Thing::Role::Scenery && !art.isEmpty()) {
            busy.push_back(groundUnder(
                {art.topLeft() - swept.bottomRight(), art.bottomRight() - swept.topLeft()}));
        }
    }
    return busy;
}

QRect Stage::sweptBy(const sortcore::Box& positions) const {
    const auto& [min, max] = positions;
    return troupeArt_.adjusted(min.x, -(max.y + max.z), max.x, -(min.y + min.z));
}

Cast Stage::castAround(const QRect& screen) const {
    const QRect area = screen.adjusted(-cycleMargin, -cycleMargin, cycleMargin, cycleMargin);
    std::vector<int> chosen{familyOf_[all_.actor]};
    forEachCell(area, [&](QPoint cell) {
        if (const auto found = cells_.constFind(cell); found != cells_.cend()) {
            for (const int index : *found) {
                if (all_.boundsOf(index).intersects(area)) {
                    chosen.push_back(familyOf_[index]);
                }
            }
        }
    });
    std::ranges::sort(chosen);
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    for (std::size_t i = 0, families = chosen.size(); i < families; ++i) {
        std::ranges::copy(relatives_.value(chosen[i]), std::back_inserter(chosen));
    }
    std::ranges::sort(chosen);

    const auto local = [&](int index) {
        return static_cast<int>(std::ranges::lower_bound(chosen, index) - chosen.begin());
    };
    Cast cast{.actor = local(all_.actor), .mode = all_.mode};
    for (const int index : chosen) {
        Thing& thing = cast.things.emplace_back(all_.things[index]);
        thing.holder = thing.holder < 0 ? -1 : local(thing.holder);
    }
    for (const auto& [behind, front] : all_.pins) {
        if (std::ranges::binary_search(chosen, behind)) {
            cast.pins.emplace_back(local(behind), local(front));
        }
    }
    return cast;
}

} // namespace upstage::audit
