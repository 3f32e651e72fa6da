#include "audit/input/audit_input.hpp"

#include "audit/input/poses.hpp"
#include "audit/input/scene_copier.hpp"
#include "collision/level_collision.hpp"
#include "model/holding.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <QSet>

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace upstage::audit {
namespace {

/// A cell of the index is 256 pixels wide and high.
constexpr int cellShift = 8;

template <typename Visit>
void forEachCell(const QRect& area, Visit visit) {
    for (int row = area.top() >> cellShift; row <= area.bottom() >> cellShift; ++row) {
        for (int column = area.left() >> cellShift; column <= area.right() >> cellShift; ++column) {
            visit(QPoint(column, row));
        }
    }
}

/// Converts an area of the ground from screen coordinates to x and z.
QRect groundUnder(const QRect& screen) {
    return {QPoint(screen.left(), -screen.bottom()), QPoint(screen.right(), -screen.top())};
}

} // namespace

AuditInput::AuditInput(LevelScene& scene, Options options)
    : options_(resolveOptions(scene, std::move(options))) {
    Q_ASSERT(options_.minPixels >= 1);
    const DrawItem actor = scene.spritesOf(options_.actor).front();
    group_ = actor.group;
    start_ = actor.placement.position;
    body_.emplace(posedAppearance(scene, *actor.item, options_.pose)->look);
    limits_ = walkLimitsOf(scene.document().level().settings.walk, *body_);
    limits_ = {options_.step.value_or(limits_.step), options_.jump.value_or(limits_.jump)};
    constexpr int edge = sortcore::maxCoordinate - 8 * sortcore::maxHeight;
    ground_ = groundUnder(walkAreaOf(scene, *body_)) & QRect(-edge, -edge, 2 * edge, 2 * edge);
    if (ground_.isEmpty() || std::abs(start_.y) > edge) {
        throw AuditError(QObject::tr("there is no ground to walk on"));
    }
    actorGroupArt_ = actorGroupArt(scene, options_);
    scene_ = copyScene(scene, options_, collectSprites(scene));
    buildIndex();
    if (!options_.ySort) {
        paintedArea_ = copyPaintedArea(scene, screen_, actor.item->layer);
        images_ = scene.appearances().images();
    }
    if (!options_.pose) {
        addPoses(scene);
    }
}

void AuditInput::addPoses(LevelScene& scene) {
    QStringList names;
    for (const ObjectCopy& copy : scene_.objects) {
        if (!copy.isTile && copy.shown && copy.role != ObjectCopy::Role::Foreground) {
            names += posesOf(scene.document(), *scene.document().object(copy.name));
        }
    }
    names.removeDuplicates();
    // An actor that has fallen got there on its feet.
    Options posed = options_;
    posed.step = limits_.step;
    posed.jump = limits_.jump;
    for (const QString& name : std::as_const(names)) {
        posed.pose = name;
        poses_.emplace_back(scene, posed);
    }
}

const AuditInput& AuditInput::inPose(const std::optional<QString>& pose) const {
    const auto found = std::ranges::find(
        poses_, pose, [](const AuditInput& input) { return input.options_.pose; });
    return found != poses_.end() ? *found : *this;
}

/// Returns the sprites near the walk area, and fills `obstacles_` and `screen_`. The actor can
/// reach more of the level by climbing, so the search repeats until it finds no higher obstacle.
std::vector<DrawItem> AuditInput::collectSprites(LevelScene& scene) {
    const Document& document = scene.document();
    const QSet<QString> moved = movedObjects(document, options_);
    const auto isCarried = [&](const QString& id) {
        return !id.isEmpty() &&
               (moved.contains(id) || holderOf(document, *document.object(id)) != nullptr);
    };
    const bool isCharacter = roleOf(document, *document.object(options_.actor)) == Role::Character;
    std::vector<DrawItem> sprites;
    int highest = std::max(start_.y, 0);
    for (int searched = -1; searched < highest;) {
        searched = highest + cycleMargin;
        const QRect screen =
            sweptArea({{ground_.left(), groundHeight(), ground_.top()},
                       {ground_.right(), searched + limits_.jump, ground_.bottom()}})
                .adjusted(-cycleMargin, -cycleMargin, cycleMargin, cycleMargin);
        sprites.clear();
        obstacles_.clear();
        for (int group = 0; group < scene.groupCount(); ++group) {
            for (const sortcore::Sprite found : scene.sorter(group).order(fromQRect(screen))) {
                const DrawItem& sprite = sprites.emplace_back(scene.resolve(group, found));
                const ObstaclePart obstacle{posedAppearance(scene, *sprite.item, options_.pose),
                                            found.part, sprite.placement};
                if (document.layer(sprite.item->layer).settings.isGround() &&
                    blockedArea(obstacle).intersects(ground_) &&
                    isObstacle(sprite.part(),
                               {.carried = isCarried(sprite.item->id),
                                .sortsWithCharacter = group == group_,
                                .bothAreCharacters =
                                    isCharacter && sprite.item->role() == Role::Character})) {
                    obstacles_.push_back(obstacle);
                    highest = std::max(highest, obstacle.shape().bounds(sprite.placement).max.y);
                }
            }
        }
    }
    screen_ = sweptArea({{ground_.left(), groundHeight(), ground_.top()},
                         {ground_.right(), highest, ground_.bottom()}});
    return sprites;
}

void AuditInput::buildIndex() {
    boost::disjoint_sets_with_storage<> sets(scene_.objects.size());
    for (const auto& [behind, front] : scene_.pins) {
        sets.union_set(behind, front);
    }
    for (int index = 0; index < std::ssize(scene_.objects); ++index) {
        const ObjectCopy& object = scene_.objects[index];
        if (object.holder >= 0) {
            sets.union_set(index, object.holder);
        }
        if (object.role == ObjectCopy::Role::ActorGroup) {
            sets.union_set(index, scene_.actor);
        } else if (const QRect art = scene_.boundsOf(index); !art.isEmpty()) {
            forEachCell(art, [&](QPoint cell) { cells_[cell].push_back(index); });
        }
    }
    for (int index = 0; index < std::ssize(scene_.objects); ++index) {
        if (clusterOf_.emplace_back(sets.find_set(index)) != index) {
            otherMembers_[clusterOf_.back()].push_back(index);
        }
    }
}

QRect AuditInput::blockedArea(const ObstaclePart& obstacle) const {
    const auto [min, max] = obstacle.shape().bounds(obstacle.placement);
    const sortcore::Box& body = body_->bounds();
    return {QPoint(min.x - body.max.x, min.z - body.max.z),
            QPoint(max.x - body.min.x, max.z - body.min.z)};
}

std::vector<QRect> AuditInput::areasToScan() const {
    const int lowest = groundHeight();
    std::vector<QRect> areas;
    for (const ObstaclePart& obstacle : obstacles_) {
        const int drop = obstacle.shape().bounds(obstacle.placement).max.y - lowest;
        const int jumpDistance =
            1 + (drop > 0 ? limits_.jumpDistance(std::min(drop, sortcore::maxHeight)) : 0);
        areas.push_back(blockedArea(obstacle).adjusted(-jumpDistance, -jumpDistance, jumpDistance,
                                                       jumpDistance));
    }
    for (int index = 0; index < std::ssize(scene_.objects); ++index) {
        if (const QRect art = scene_.boundsOf(index);
            scene_.objects[index].role == ObjectCopy::Role::Scenery && !art.isEmpty()) {
            areas.push_back(groundMeeting(art, lowest, lowest + limits_.jump));
        }
    }
    return areas;
}

int AuditInput::stride() const {
    constexpr int tallestPixelArt = 80;
    constexpr int samplesAlongActor = 24;
    const int height = actor()->bounds.height();
    return options_.everyPixel || height <= tallestPixelArt
               ? 1
               : (height + samplesAlongActor - 1) / samplesAlongActor;
}

QRect AuditInput::sweptArea(const sortcore::Box& positions) const {
    const auto& [min, max] = positions;
    return actorGroupArt_.adjusted(min.x, -(max.y + max.z), max.x, -(min.y + min.z));
}

QRect AuditInput::groundMeeting(const QRect& screen, int low, int high) const {
    const QRect swept = sweptArea({{0, low, 0}, {0, high, 0}});
    return groundUnder(
        {screen.topLeft() - swept.bottomRight(), screen.bottomRight() - swept.topLeft()});
}

SceneCopy AuditInput::copyAround(const QRect& screen) const {
    const QRect area = screen.adjusted(-cycleMargin, -cycleMargin, cycleMargin, cycleMargin);
    std::vector<int> chosen{clusterOf_[scene_.actor]};
    forEachCell(area, [&](QPoint cell) {
        if (const auto found = cells_.constFind(cell); found != cells_.cend()) {
            for (const int index : *found) {
                if (scene_.boundsOf(index).intersects(area)) {
                    chosen.push_back(clusterOf_[index]);
                }
            }
        }
    });
    std::ranges::sort(chosen);
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    for (std::size_t i = 0, clusters = chosen.size(); i < clusters; ++i) {
        std::ranges::copy(otherMembers_.value(chosen[i]), std::back_inserter(chosen));
    }
    std::ranges::sort(chosen);

    const auto local = [&](int index) {
        Q_ASSERT(std::ranges::binary_search(chosen, index)); // Clusters are copied whole.
        return static_cast<int>(std::ranges::lower_bound(chosen, index) - chosen.begin());
    };
    SceneCopy copy{.actor = local(scene_.actor), .mode = scene_.mode, .cutting = scene_.cutting};
    for (const int index : chosen) {
        ObjectCopy& object = copy.objects.emplace_back(scene_.objects[index]);
        object.holder = object.holder < 0 ? -1 : local(object.holder);
    }
    for (const auto& [behind, front] : scene_.pins) {
        if (std::ranges::binary_search(chosen, behind)) {
            copy.pins.emplace_back(local(behind), local(front));
        }
    }
    return copy;
}

} // namespace upstage::audit
