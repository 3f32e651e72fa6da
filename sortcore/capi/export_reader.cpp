#include "export_reader.hpp"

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
    root.require(version == 1 || version == 2, "this library reads only versions 1 and 2");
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

World::ObjectSpec readObjectSpec(const JsonNode& node, std::int32_t layer,
                                 const ExportedProps& props) {
    const Prop* prop = lookUp(props, node["prop"]);
    const auto animation = node.find("animation");
    const auto flipX = node.find("flipX");
    return {prop,
            &prop->animation(animation ? std::string_view(animation->text()) : ""),
            layer,
            {readVec3(node["at"], 2 * maxCoordinate), flipX && flipX->flag()},
            prop->properties};
}

void readLayer(const JsonNode& node, const ExportedProps& props, World& world,
               std::vector<Rect>& bounds, NamedTiles& tiles) {
    Catalogue& catalogue = world.catalogue();
    const std::int32_t layer =
        world.addLayer({catalogue.store(node["name"].text()), readProperties(node, catalogue),
                        node["sort"].choice(std::array{"graph", "point", "fixed"})},
                       readTint(node));
    const double opacity = std::clamp(node["opacity"].number(), -1.0, 2.0);
    world.showLayer(layer, node["visible"].flag(), static_cast<float>(opacity));
    node["tiles"].forEach([&](const JsonNode& tile) {
        tile.withErrorPath([&] {
            World::ObjectSpec spec = readObjectSpec(tile, layer, props);
            spec.isTile = true;
            appendBounds(spec.animation->look, spec.placement, bounds);
            const sortcore_object added = world.add(spec);
            if (const auto name = tile.find("name")) {
                const bool isNew = tiles.emplace(name->text(), added).second;
                name->require(isNew, "another tile has the same name");
            }
        });
    });
    node["objects"].forEach([&](const JsonNode& object) {
        object.withErrorPath([&] {
            World::ObjectSpec spec = readObjectSpec(object, layer, props);
            spec.id = catalogue.store(object["id"].text());
            spec.properties = readProperties(object, catalogue);
            appendBounds(spec.animation->look, spec.placement, bounds);
            // A held object may be past the edge of the world. Its holder sets its position later.
            if (object.find("heldBy")) {
                spec.placement.position = {};
            }
            world.add(spec);
        });
    });
    node["markers"].forEach([&](const JsonNode& marker) {
        catalogue.markers.push_back(readMarker(marker, layer, catalogue));
    });
}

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
    const JsonValue document = parseExport(json);
    const JsonNode root(document);
    readHeader(root, world.catalogue());
    const ExportedProps props = readProps(root, json.size(), world.catalogue());
    const JsonNode layers = root["layers"];
    std::vector<Rect> bounds;
    NamedTiles tiles;
    layers.forEach([&](const JsonNode& layer) {
        layer.withErrorPath([&] { readLayer(layer, props, world, bounds, tiles); });
    });
    const std::string excess = crowdingOf(std::move(bounds)).excess();
    layers.require(excess.empty(), excess.c_str());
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
