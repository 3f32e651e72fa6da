#include "audit/input/scene_copier.hpp"

#include "collision/body.hpp"
#include "model/holding.hpp"
#include "model/object_links.hpp"

#include <QSet>

namespace upstage::audit {
namespace {

/// Makes things of sprites, and then ties them to each other.
class Caster {
public:
    Caster(const LevelScene& scene, const Options& options)
        : scene_(scene), document_(scene.document()), options_(options),
          actor_(scene.spritesOf(options.actor).front()), absent_(absentees(document_, options)) {
        if (!options.hold.isEmpty()) {
            const QStringList load = withHeld(document_, {options.hold});
            troupe_ = {load.begin(), load.end()};
        } else if (!options.emptyHanded) {
            troupe_ = absent_;
        }
        troupe_ << options.actor;
    }

    Cast cast(std::vector<DrawItem> sprites) {
        const auto include = [&](const QString& id) {
            std::ranges::copy(scene_.spritesOf(id), std::back_inserter(sprites));
        };
        std::ranges::for_each(std::as_const(troupe_), include);
        for (const Pin& pin : document_.level().pins) {
            include(pin.behind);
            include(pin.front);
        }
        for (std::size_t next = 0; next < sprites.size();) { // It grows meanwhile.
            if (const Object* holder = holderOfItem(*sprites[next++].item)) {
                include(holder->id);
            }
        }
        const auto listed = [](const DrawItem& one) {
            return std::pair(one.item->layer, one.item->place);
        };
        std::ranges::sort(sprites, {}, listed);
        const Item* last = nullptr;
        for (const DrawItem& sprite : sprites) {
            if (std::exchange(last, sprite.item) != sprite.item) {
                add(sprite);
            }
        }
        cast_.actor = indexOf_.value(options_.actor);
        cast_.mode = options_.ySort ? SortMode::Point : SortMode::Graph;
        link();
        if (!options_.hold.isEmpty()) {
            handOver(indexOf_.value(options_.hold));
        }
        return std::move(cast_);
    }

private:
    const Object* holderOfItem(const Item& item) const {
        return item.id.isEmpty() ? nullptr : holderOf(document_, *document_.object(item.id));
    }

    void add(const DrawItem& sprite) {
        const Item& item = *sprite.item;
        const Layer& layer = document_.layer(item.layer);
        const bool goesAlong = troupe_.contains(item.id);
        if (!goesAlong && (sprite.group < actor_.group || absent_.contains(item.id))) {
            return;
        }
        Thing thing{.name = scene_.nameOf(item),
                    .prop = useOf(document_, item).prop,
                    .appearance = item.appearance,
                    .role = goesAlong                      ? Thing::Role::Troupe
                            : sprite.group == actor_.group ? Thing::Role::Scenery
                                                           : Thing::Role::Cover,
                    .placement = sprite.placement,
                    .shown =
                        goesAlong || (layer.settings.visible && layer.settings.opacity >= 0.5)};
        if (!item.id.isEmpty() && thing.role != Thing::Role::Cover) {
            indexOf_.insert(item.id, static_cast<int>(cast_.things.size()));
        }
        if (goesAlong) {
            thing.placement = relativeTo(sprite.placement, actor_.placement);
        }
        cast_.things.push_back(std::move(thing));
    }

    void link() {
        for (auto entry = indexOf_.cbegin(); entry != indexOf_.cend(); ++entry) {
            const Object& object = *document_.object(entry.key());
            if (const Hold* hold = scene_.holdOf(object);
                hold != nullptr && object.id != options_.hold) {
                const int outer = indexOf_.value(hold->holder);
                holdIn(*entry, outer,
                       cast_.things[outer].appearance->socketNames.indexOf(hold->socket),
                       object.flipX);
            }
        }
        for (const Pin& pin : document_.level().pins) {
            if (indexOf_.contains(pin.behind) && indexOf_.contains(pin.front) &&
                pin.behind != pin.front && pin.behind != options_.hold &&
                pin.front != options_.hold) {
                cast_.pins.emplace_back(indexOf_.value(pin.behind), indexOf_.value(pin.front));
            }
        }
    }

    void holdIn(int held, int holder, std::size_t socket, bool flipX) {
        Thing& thing = cast_.things[held];
        thing.holder = holder;
        thing.socket = socket;
        thing.placement = {{}, flipX};
    }

    /// Into the actor's first socket, or else on to its head.
    void handOver(int held) {
        const Appearance& actor = *actor_.item->appearance;
        if (actor.socketNames.isEmpty()) {
            cast_.things[held].placement = {{0, Body(actor.look).bounds().max.y, 0}};
            cast_.pins.emplace_back(cast_.actor, held);
        } else {
            holdIn(held, cast_.actor, 0, false);
        }
    }

    const LevelScene& scene_;
    const Document& document_;
    const Options& options_;
    DrawItem actor_;
    QSet<QString> absent_;
    QSet<QString> troupe_;
    QHash<QString, int> indexOf_;
    Cast cast_;
};

} // namespace

Options settleOptions(const LevelScene& scene, Options options) {
    const Document& document = scene.document();
    for (const QString& id : options.hold.isEmpty() ? QStringList{options.actor}
                                                    : QStringList{options.actor, options.hold}) {
        if (document.object(id) == nullptr) {
            throw Refusal(QObject::tr("the level has no object “%1”").arg(id));
        }
    }
    options.actor = outermostHolder(document, options.actor);
    const LayerSettings& layer = document.layer(document.locate(options.actor)->layer).settings;
    if (layer.sort == SortMode::Fixed) {
        throw Refusal(QObject::tr("“%1” is in the fixed layer “%2”, where nothing is sorted")
                          .arg(options.actor, layer.name));
    }
    if (options.hold == options.actor) {
        throw Refusal(QObject::tr("“%1” cannot hold itself").arg(options.actor));
    }
    options.ySort |= layer.sort == SortMode::Point;
    if (!options.carried) {
        options.carried = carriedByPins(scene, options.actor);
    }
    return options;
}

QSet<QString> absentees(const Document& document, const Options& settled) {
    QStringList ids = *settled.carried + QStringList{settled.actor, settled.hold};
    ids.removeAll(QString());
    ids = withHeld(document, ids);
    return {ids.begin(), ids.end()};
}

Cast castOf(const LevelScene& scene, const Options& settled, std::vector<DrawItem> sprites) {
    return Caster(scene, settled).cast(std::move(sprites));
}

} // namespace upstage::audit
