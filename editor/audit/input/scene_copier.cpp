#include "audit/input/scene_copier.hpp"

#include "audit/input/poses.hpp"
#include "collision/level_collision.hpp"
#include "model/holding.hpp"
#include "model/object_links.hpp"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <iterator>
#include <utility>

namespace upstage::audit {
namespace {

/// Copies the actor group and the owners of some sprites, then links them by holds and pins.
class SceneCopier {
public:
    SceneCopier(LevelScene& scene, const Options& options)
        : scene_(scene), document_(scene.document()), options_(options),
          actor_(scene.spritesOf(options.actor).front()), moved_(movedObjects(document_, options)) {
        if (!options.hold.isEmpty()) {
            const QStringList load = withHeld(document_, {options.hold});
            actorGroup_ = {load.begin(), load.end()};
        } else if (!options.emptyHanded) {
            actorGroup_ = moved_;
        }
        actorGroup_ << options.actor;
    }

    SceneCopy copy(std::vector<DrawItem> sprites) {
        const auto include = [&](const QString& id) {
            std::ranges::copy(scene_.spritesOf(id), std::back_inserter(sprites));
        };
        std::ranges::for_each(std::as_const(actorGroup_), include);
        for (std::size_t next = 0; next < sprites.size();) { // The loop appends to `sprites`.
            if (const Object* holder = holderOfItem(*sprites[next++].item)) {
                include(holder->id);
            }
        }
        const auto listedOrder = [](const DrawItem& one) {
            return std::pair(one.item->layer, one.item->place);
        };
        std::ranges::sort(sprites, {}, listedOrder);
        const Item* last = nullptr;
        for (const DrawItem& sprite : sprites) {
            if (std::exchange(last, sprite.item) != sprite.item) {
                add(sprite);
            }
        }
        Q_ASSERT(indexOf_.contains(options_.actor));
        copy_.actor = indexOf_.value(options_.actor);
        copy_.mode = options_.ySort ? SortMode::Point : SortMode::Graph;
        copy_.cutting = !options_.ySort && document_.level().settings.cutting;
        link();
        if (!options_.hold.isEmpty()) {
            giveToActor(indexOf_.value(options_.hold));
        }
        return std::move(copy_);
    }

private:
    const Object* holderOfItem(const Item& item) const {
        return item.id.isEmpty() ? nullptr : holderOf(document_, *document_.object(item.id));
    }

    /// Copies the sprite's owner, unless it is drawn under the actor's layer group or left behind.
    void add(const DrawItem& sprite) {
        const Item& item = *sprite.item;
        const Layer& layer = document_.layer(item.layer);
        const bool inActorGroup = actorGroup_.contains(item.id);
        if (!inActorGroup && (sprite.group < actor_.group || moved_.contains(item.id))) {
            return;
        }
        ObjectCopy object{.name = scene_.nameOf(item),
                          .prop = useOf(document_, item).prop,
                          .appearance = posedAppearance(scene_, item, options_.pose),
                          .role = inActorGroup                   ? ObjectCopy::Role::ActorGroup
                                  : sprite.group == actor_.group ? ObjectCopy::Role::Scenery
                                                                 : ObjectCopy::Role::Foreground,
                          .placement = sprite.placement,
                          .shown = inActorGroup ||
                                   (layer.settings.visible && layer.settings.opacity >= 0.5),
                          .isTile = item.id.isEmpty()};
        // Effects and shadows cause no glitch, and hide none.
        object.shown &= item.role() != Role::Effect && item.role() != Role::Shadow;
        // If an object has a tile's name, a pin means the object.
        if (object.role != ObjectCopy::Role::Foreground &&
            (!object.isTile || document_.object(object.name) == nullptr)) {
            indexOf_.insert(object.name, static_cast<int>(copy_.objects.size()));
        }
        if (inActorGroup) {
            object.placement = relativeTo(sprite.placement, actor_.placement);
        }
        copy_.objects.push_back(std::move(object));
    }

    void link() {
        for (auto entry = indexOf_.cbegin(); entry != indexOf_.cend(); ++entry) {
            if (copy_.objects[*entry].isTile) {
                continue;
            }
            const Object& source = *document_.object(entry.key());
            if (const Hold* hold = scene_.holdOf(source);
                hold != nullptr && source.id != options_.hold) {
                const int holder = indexOf_.value(hold->holder);
                attach(*entry, holder,
                       copy_.objects[holder].appearance->socketNames.indexOf(hold->socket),
                       source.flipX);
            }
        }
        for (const Pin& pin : document_.level().pins) {
            if (indexOf_.contains(pin.behind) && indexOf_.contains(pin.front) &&
                pin.behind != pin.front && pin.behind != options_.hold &&
                pin.front != options_.hold) {
                copy_.pins.emplace_back(indexOf_.value(pin.behind), indexOf_.value(pin.front));
            }
        }
    }

    void attach(int held, int holder, std::size_t socket, bool flipX) {
        Q_ASSERT(held != holder);
        Q_ASSERT(socket < copy_.objects[holder].appearance->look.sockets().size());
        ObjectCopy& object = copy_.objects[held];
        object.holder = holder;
        object.socket = socket;
        object.placement = {{}, flipX};
    }

    /// Puts an object into the actor's socket for loads. Without a socket, pins it on the actor's
    /// head.
    void giveToActor(int held) {
        const Appearance& actor = *actor_.item->appearance;
        const std::optional<std::size_t> socket = carryingSocket(document_, options_.actor);
        if (!socket || actor.socketNames.isEmpty()) {
            copy_.objects[held].placement = {{0, sortcore::Body(actor.look).bounds().max.y, 0}};
            copy_.pins.emplace_back(copy_.actor, held);
        } else {
            attach(held, copy_.actor, *socket, false);
        }
    }

    LevelScene& scene_;
    const Document& document_;
    const Options& options_;
    DrawItem actor_;
    QSet<QString> moved_;
    QSet<QString> actorGroup_;
    QHash<QString, int> indexOf_;
    SceneCopy copy_;
};

} // namespace

Options resolveOptions(const LevelScene& scene, Options options) {
    const Document& document = scene.document();
    for (const QString& id : options.hold.isEmpty() ? QStringList{options.actor}
                                                    : QStringList{options.actor, options.hold}) {
        if (document.object(id) == nullptr) {
            throw AuditError(QObject::tr("the level has no object “%1”").arg(id));
        }
    }
    options.actor = outermostHolder(document, options.actor);
    const LayerSettings& layer = document.layer(document.locate(options.actor)->layer).settings;
    if (layer.sort == SortMode::Fixed) {
        throw AuditError(QObject::tr("“%1” is in the fixed layer “%2”, where nothing is sorted")
                             .arg(options.actor, layer.name));
    }
    if (options.hold == options.actor) {
        throw AuditError(QObject::tr("“%1” cannot hold itself").arg(options.actor));
    }
    options.ySort |= layer.sort == SortMode::Point;
    if (!options.carried) {
        options.carried = carriedByPins(scene, options.actor);
    }
    return options;
}

QSet<QString> movedObjects(const Document& document, const Options& resolved) {
    Q_ASSERT(resolved.carried.has_value());
    QStringList ids = *resolved.carried + QStringList{resolved.actor, resolved.hold};
    ids.removeAll(QString());
    ids = withHeld(document, ids);
    return {ids.begin(), ids.end()};
}

QRect actorGroupArt(LevelScene& scene, const Options& resolved) {
    const SceneCopy group = SceneCopier(scene, resolved).copy({});
    QRect bounds;
    for (int index = 0; index < std::ssize(group.objects); ++index) {
        if (group.objects[index].role == ObjectCopy::Role::ActorGroup) {
            const QRect art = group.boundsOf(index);
            bounds |= art | toQRect(fromQRect(art).placed({}, true));
        }
    }
    return bounds;
}

SceneCopy copyScene(LevelScene& scene, const Options& resolved, std::vector<DrawItem> sprites) {
    for (const Pin& pin : scene.document().level().pins) {
        std::ranges::copy(scene.spritesOf(pin.behind), std::back_inserter(sprites));
        std::ranges::copy(scene.spritesOf(pin.front), std::back_inserter(sprites));
    }
    return SceneCopier(scene, resolved).copy(std::move(sprites));
}

} // namespace upstage::audit
