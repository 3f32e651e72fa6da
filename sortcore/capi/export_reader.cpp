#include "export_reader.hpp"

#include "checks.hpp"
#include "prop_reader.hpp"

#include <sortcore/crowding.hpp>

#include <map>
#include <string>

namespace sortcore::capi {
namespace {

/// The tiles that pins end on, by name. A tile has no id in the world.
using NamedTiles = std::map<std::string, sortcore_object>;

void readHeader(const JsonNode& root, Catalogue& catalogue) {
    root.require(root["format"].text() == "upstage-game",
                 "its format is not \"upstage-game\"; `upstage-cli export` writes one that is");
    const double version = root["version"].number();
    root.require(version == 1 || version == 2 || version == 3,
                 "this library reads only versions 1 to 3");
    const auto [x, y, width, height] = root["bounds"].integers<4>(8 * maxCoordinate);
    root.require(width >= 0 && height >= 0, "its bounds have a negative size");
    catalogue.bounds = {x, y, width, height};
    catalogue.levelProperties = readProperties(root, catalogue);
    root["pages"].forEach([&](const JsonNode& page) {
        const std::string& file = page["image"].text();
        // A game opens this file, so a level from a stranger must not name one elsewhere.
        page.require(!file.empty() && file.find_first_of("/\\") == std::string::npos,
                     "its image must be a file beside the export");
        const auto size = page["size"].integers<2>(maxExtent);
        page.require(size[0] > 0 && size[1] > 0, "a page cannot be empty");
        catalogue.pages.push_back({catalogue.store(file), size[0], size[1]});
    });
}

sortcore_marker readMarker(const JsonNode& node, std::int32_t layer, Catalogue& catalogue) {
    std::vector<double> numbers;
    node["points"].forEach([&](const JsonNode& number) { numbers.push_back(number.number()); });
    node.require(numbers.size() % 2 == 0, "each point needs an x and a y");
    const std::size_t count = numbers.size() / 2;
    return {catalogue.store(node["id"].text()),  catalogue.store(node["shape"].text()),
            catalogue.store(std::move(numbers)), count,
            readProperties(node, catalogue),     layer};
}

/// Reads the keys "prop", "animation" and "flipX".
World::ObjectSpec readKind(const JsonNode& node, std::int32_t layer, const ExportedProps& props) {
    const Prop* prop = lookUp(props, node["prop"]);
    const auto animation = node.find("animation");
    const auto flipX = node.find("flipX");
    return {prop,
            &prop->animation(animation ? std::string_view(animation->text()) : ""),
            layer,
            {{}, flipX && flipX->flag()},
            prop->properties};
}

/// Adds the layers to a world, one after the other, while the tile items come by.
class LayerReader {
public:
    LayerReader(const JsonNode& layers, const ExportedProps& props, World& world)
        : layers_(layers), props_(props), world_(world) {}

    void addTiles(const TileItem& item) {
        advanceTo(item.layer + 1);
        const JsonNode layer = layers_.item(item.layer);
        const JsonNode list = layer[item.isRun ? "tileRuns" : "tiles"];
        const JsonNode node = list.item(item.index, item.value);
        node.withErrorPath([&] { item.isRun ? addRun(node) : addTile(node); });
    }

    /// Adds the rest, and returns the tiles that have a name.
    NamedTiles finish() {
        advanceTo(layers_.size() + 1);
        const std::string excess = crowdingOf(std::move(bounds_)).excess();
        layers_.require(excess.empty(), excess.c_str());
        return std::move(named_);
    }

private:
    std::int32_t current() const { return static_cast<std::int32_t>(begun_) - 1; }

    /// Begins layers until this many have begun, and ends each before the next.
    void advanceTo(std::size_t count) {
        while (begun_ < count) {
            if (begun_ > 0) {
                const JsonNode layer = layers_.item(begun_ - 1);
                layer.withErrorPath([&] { endLayer(layer); });
            }
            if (begun_++ < layers_.size()) {
                const JsonNode layer = layers_.item(begun_ - 1);
                layer.withErrorPath([&] { beginLayer(layer); });
            }
        }
    }

    void beginLayer(const JsonNode& node) {
        Catalogue& catalogue = world_.catalogue();
        world_.addLayer({catalogue.store(node["name"].text()), readProperties(node, catalogue),
                         node["sort"].choice(std::array{"graph", "point", "fixed"})},
                        readTint(node));
        const double opacity = std::clamp(node["opacity"].number(), -1.0, 2.0);
        world_.showLayer(current(), node["visible"].flag(), static_cast<float>(opacity));
        node.require(node["tiles"].size() == 0, "its tiles cannot be read");
        kinds_.clear();
        node.forEachIfAny("tileKinds", [&](const JsonNode& kind) {
            kinds_.push_back(readKind(kind, current(), props_));
        });
    }

    sortcore_object place(World::ObjectSpec tile, Vec3 position) {
        tile.isTile = true;
        tile.placement.position = position;
        appendBounds(tile.animation->look, tile.placement, bounds_);
        return world_.addTile(tile);
    }

    void addTile(const JsonNode& tile) {
        const World::ObjectSpec kind = readKind(tile, current(), props_);
        const sortcore_object added = place(kind, readVec3(tile["at"], 2 * maxCoordinate));
        if (const auto name = tile.find("name")) {
            name->require(named_.emplace(name->text(), added).second,
                          "another tile has the same name");
        }
    }

    void addRun(const JsonNode& run) {
        Vec3 at = readVec3(run["at"], maxCoordinate);
        const Vec3 step = readVec3(run["step"], maxExtent);
        run["kinds"].forEach([&](const JsonNode& number) {
            number.require(detail::within(at, 2 * maxCoordinate), "the run leaves the world");
            if (const std::int32_t kind =
                    number.integer(0, static_cast<std::int32_t>(kinds_.size()));
                kind > 0) {
                place(kinds_[kind - 1], at);
            }
            at = at + step;
        });
    }

    void endLayer(const JsonNode& node) {
        Catalogue& catalogue = world_.catalogue();
        node["objects"].forEach([&](const JsonNode& object) {
            object.withErrorPath([&] {
                World::ObjectSpec spec = readKind(object, current(), props_);
                spec.placement.position = readVec3(object["at"], 2 * maxCoordinate);
                spec.id = catalogue.store(object["id"].text());
                spec.properties = readProperties(object, catalogue);
                appendBounds(spec.animation->look, spec.placement, bounds_);
                // A held object may be past the edge of the world. Its holder sets its position
                // later.
                if (object.find("heldBy")) {
                    spec.placement.position = {};
                }
                world_.add(spec);
            });
        });
        node["markers"].forEach([&](const JsonNode& marker) {
            catalogue.markers.push_back(readMarker(marker, current(), catalogue));
        });
    }

    const JsonNode& layers_;
    const ExportedProps& props_;
    World& world_;
    std::size_t begun_ = 0;
    /// The "tileKinds" of the current layer.
    std::vector<World::ObjectSpec> kinds_;
    std::vector<Rect> bounds_;
    NamedTiles named_;
};

void readHold(const JsonNode& object, World& world) {
    if (const auto hold = object.find("heldBy")) {
        hold->withErrorPath([&] {
            const sortcore_object held = world.find(object["id"].text());
            world.attach(held, world.find((*hold)["object"].text()), (*hold)["socket"].text());
            world.flip(held, (*hold)["flipX"].flag());
        });
    }
}

} // namespace

void readExport(std::string_view json, World& world) {
    bool hasTiles = false;
    const JsonValue document = parseExport(json, [&](const TileItem&) { hasTiles = true; });
    const JsonNode root(document);
    readHeader(root, world.catalogue());
    const ExportedProps props = readProps(root, json.size(), world.catalogue());
    const JsonNode layers = root["layers"];
    LayerReader reader(layers, props, world);
    // The props may stand after the layers in the file, so the tiles need a second pass.
    if (hasTiles) {
        parseExport(json, [&](const TileItem& item) { reader.addTiles(item); });
    }
    const NamedTiles tiles = reader.finish();
    layers.forEach([&](const JsonNode& layer) {
        layer["objects"].forEach([&](const JsonNode& object) { readHold(object, world); });
    });
    const auto endOf = [&](const JsonNode& name) {
        const auto tile = tiles.find(name.text());
        return tile != tiles.end() ? tile->second : world.find(name.text());
    };
    root["pins"].forEach([&](const JsonNode& pin) {
        pin.withErrorPath([&] {
            const sortcore_object behind = endOf(pin["behind"]);
            world.pin(behind, endOf(pin["front"]));
        });
    });
}

} // namespace sortcore::capi
