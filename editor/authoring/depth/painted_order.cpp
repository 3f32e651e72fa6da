#include "authoring/depth/painted_order.hpp"

#include "authoring/hanging.hpp"
#include "authoring/shape_fitting.hpp"
#include "authoring/shape_presets.hpp"
#include "model/names.hpp"
#include "model/tile_props.hpp"

#include <sortcore/compare.hpp>

#include <algorithm>
#include <map>

namespace upstage::depth {
namespace {

/// Ground plays no part in the order, and leaving it out saves most of the time.
Level onlyGraphLayers(Level level) {
    for (Layer& layer : level.layers) {
        if (layer.settings.sort != SortMode::Graph) {
            layer.tiles.clear();
            layer.objects.clear();
        }
    }
    return level;
}

/// The level as the sorter draws it now.
class SortedLevel {
public:
    SortedLevel(const Level& level, const std::vector<SpriteName>& names, const ImageCache& images)
        : document_(onlyGraphLayers(level)), parts_(names.size()), ranks_(names.size()) {
        appearances_.images() = images;
        scene_.emplace(document_, appearances_);
        QHash<QString, std::size_t> objects;
        std::map<std::pair<int, Cell>, std::size_t> tiles;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const SpriteName& name = names[index];
            (name.id.isEmpty() ? tiles[{name.layer, name.cell}] : objects[name.id]) = index;
        }
        int rank = 0;
        for (const DrawItem& part : scene_->order()) {
            const Item& item = *part.item;
            const auto tile = tiles.find({item.layer, item.cell});
            const std::size_t index = !item.id.isEmpty()    ? objects.value(item.id, names.size())
                                      : tile != tiles.end() ? tile->second
                                                            : names.size();
            if (index < names.size()) {
                parts_[index].push_back(part);
                ranks_[index].push_back(++rank);
            }
        }
    }

    const std::vector<DrawItem>& partsOf(int sprite) const { return parts_[sprite]; }
    QString referenceOf(int sprite) const {
        return useOf(document_, *parts_[sprite].front().item).prop;
    }
    QString nameOf(int sprite) const { return scene_->nameOf(*parts_[sprite].front().item); }

    bool agreesWith(Overlap painted) const {
        const auto [behind, front] = painted;
        for (std::size_t a = 0; a < parts_[behind].size(); ++a) {
            for (std::size_t b = 0; b < parts_[front].size(); ++b) {
                const DrawItem& first = parts_[behind][a];
                const DrawItem& second = parts_[front][b];
                if (ranks_[behind][a] > ranks_[front][b] &&
                    sharedPixels(first.part().mask, first.placement, second.part().mask,
                                 second.placement) > 0) {
                    return false;
                }
            }
        }
        return true;
    }

private:
    Document document_;
    Appearances appearances_{document_};
    std::optional<LevelScene> scene_;
    std::vector<std::vector<DrawItem>> parts_;
    std::vector<std::vector<int>> ranks_;
};

class OrderKeeper {
public:
    OrderKeeper(Level& level, PaintedOrder order, ImageCache images)
        : level_(level), order_(std::move(order)), images_(std::move(images)),
          under_(order_.sprites.size()) {
        for (const auto& [behind, front] : order_.overlaps) {
            under_[front].push_back(behind);
        }
        for (const Layer& layer : level.layers) {
            for (const Object& object : layer.objects) {
                ids_.insert(object.id.section(u'-', -1));
            }
        }
    }

    OrderReport run() {
        sort();
        findSupports();
        if (thinWhatOnlyHangs()) {
            sort();
        }
        if (raiseOntoSupports()) {
            sort();
        }
        // A pin can close a cycle, and what is dropped from that may be another painted pair.
        while (pinDisagreements()) {
            sort();
        }
        return report_;
    }

private:
    void sort() { sorted_.emplace(level_, order_.sprites, images_); }

    void findSupports() {
        supports_.resize(under_.size());
        for (int sprite = 0; sprite < std::ssize(under_); ++sprite) {
            std::vector<DrawItem> below;
            for (const int other : under_[sprite]) {
                std::ranges::copy(sorted_->partsOf(other), std::back_inserter(below));
            }
            const SpriteName& name = order_.sprites[sprite];
            const bool mayRise =
                !name.isSettled && (order_.tilesMayBecomeObjects || !name.id.isEmpty());
            if (mayRise && restsOn(sorted_->partsOf(sprite), below)) {
                supports_[sprite] = under_[sprite];
            }
        }
    }

    bool thinWhatOnlyHangs() {
        const FitHints hints = fitHintsOf(level_.settings);
        QSet<QString> hanging;
        QSet<QString> standing;
        for (int sprite = 0; sprite < std::ssize(supports_); ++sprite) {
            (supports_[sprite].empty() ? standing : hanging).insert(sorted_->referenceOf(sprite));
        }
        // Isometric art shows its own depth. Elsewhere, a sign would stand out from its wall.
        hanging = hints.view == View::Isometric ? QSet<QString>()
                                                : (hanging - standing) & order_.reshapable;
        for (PropSet& set : level_.propSets) {
            for (Prop& prop : set.props) {
                if (hanging.contains(set.key + u'/' + prop.name)) {
                    applyPreset(prop, ShapePreset::Hung, hints, images_);
                }
            }
        }
        return !hanging.isEmpty();
    }

    bool raiseOntoSupports() {
        std::vector<int> lifts(supports_.size());
        QHash<QString, int> liftOfObject;
        for (int sprite = 0; sprite < std::ssize(supports_); ++sprite) {
            std::vector<DrawItem> below;
            for (const int support : supports_[sprite]) {
                for (DrawItem part : sorted_->partsOf(support)) {
                    part.placement.position = slidUp(part.placement.position, lifts[support]);
                    below.push_back(part);
                }
            }
            lifts[sprite] = liftOnto(sorted_->partsOf(sprite), below).value_or(0);
            if (lifts[sprite] > 0) {
                liftOfObject.insert(objectIdOf(sprite), lifts[sprite]);
            }
        }
        for (Layer& layer : level_.layers) {
            for (Object& object : layer.objects) {
                object.at = slidUp(object.at, liftOfObject.value(object.id));
            }
        }
        report_.raised = static_cast<int>(liftOfObject.size());
        return report_.raised > 0;
    }

    /// Turns a tile into an object first.
    QString objectIdOf(int sprite) {
        SpriteName& name = order_.sprites[sprite];
        if (name.id.isEmpty()) {
            Layer& layer = level_.layers[name.layer];
            const Tile tile = layer.tiles.extract(name.cell).mapped();
            name.id = idForCell(propNameOf(tile.prop), name.cell, ids_);
            layer.objects.push_back({name.id, tile.prop,
                                     sorted_->partsOf(sprite).front().placement.position,
                                     tile.flipX});
        }
        return name.id;
    }

    QString pinEndOf(int sprite) {
        return order_.tilesMayBecomeObjects ? objectIdOf(sprite) : sorted_->nameOf(sprite);
    }

    bool pinDisagreements() {
        const int before = report_.pinned;
        std::erase_if(order_.overlaps, [&](Overlap overlap) {
            if (sorted_->agreesWith(overlap)) {
                return false;
            }
            level_.pins.push_back({pinEndOf(overlap.first), pinEndOf(overlap.second)});
            ++report_.pinned;
            return true;
        });
        return report_.pinned > before;
    }

    Level& level_;
    PaintedOrder order_;
    ImageCache images_;
    /// For each sprite, those that it is painted over, and those of them that it rests on.
    std::vector<std::vector<int>> under_;
    std::vector<std::vector<int>> supports_;
    QSet<QString> ids_;
    std::optional<SortedLevel> sorted_;
    OrderReport report_;
};

} // namespace

OrderReport keepPaintedOrder(Level& level, PaintedOrder order, const ImageCache& images) {
    return order.overlaps.empty() ? OrderReport()
                                  : OrderKeeper(level, std::move(order), images).run();
}

QString idForCell(const QString& propName, Cell cell, QSet<QString>& taken) {
    const QString key = unusedName(
        cellKeyOf(cell), [&](const QString& name) { return taken.contains(name); }, u'n');
    taken.insert(key);
    return propName + u'-' + key;
}

} // namespace upstage::depth
