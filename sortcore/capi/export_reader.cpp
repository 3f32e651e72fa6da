#include "export_reader.hpp"

#include "checks.hpp"
#include "prop_reader.hpp"

#include <sortcore/collision/walk_limits.hpp>
#include <sortcore/crowding.hpp>

#include <map>
#include <string>

namespace sortcore::capi {
namespace {

/// The tiles that pins end on, by name. A tile has no id in the world.
using NamedTiles = std::map<std::string, sortcore_object>;

Rect readArea(const JsonNode& node, const LoadedLevel& level) {
    const auto [x, y, width, height] = node.integers<4>(8 * maxCoordinate);
    node.require(width >= 0 && height >= 0, "its bounds have a negative size");
    return Rect{x, y, x + width, y + height}.placed({level.offset});
}

void readHeader(const JsonNode& root, LoadedLevel& level, World& world) {
    root.require(root["format"].text() == "upstage-game",
                 "its format is not \"upstage-game\"; `upstage-cli export` writes one that is");
    const double version = root["version"].number();
    root.require(version == 1 || version == 2 || version == 3 || version == 4,
                 "this library reads only versions 1 to 4");
    level.bounds = readArea(root["bounds"], level);
    level.walkArea = level.bounds;
    if (const auto area = root.find("walkArea")) {
        level.walkArea = readArea(*area, level);
    }
    // The area is on the ground, which an offset in height does not move.
    level.walkArea = level.walkArea.placed({0, level.offset.y}, false);
    if (const auto step = root.find("walkStep")) {
        level.step = step->integer(0, maxJump);
    }
    level.properties = readProperties(root, level.catalogue);
    level.cutting = root.flagOr("cutting", false);
    root["pages"].forEach([&](const JsonNode& page) {
        const std::string& file = page["image"].text();
        // A game opens this file, so a level from a stranger must not name one elsewhere.
        page.require(!file.empty() && file.find_first_of("/\\") == std::string::npos,
                     "its image must be a file beside the export");
        const auto size = page["size"].integers<2>(maxExtent);
        page.require(size[0] > 0 && size[1] > 0, "a page cannot be empty");
        level.pages.push_back(world.addPage({level.catalogue.store(file), size[0], size[1]}));
    });
}

sortcore_marker readMarker(const JsonNode& node, std::int32_t layer, LoadedLevel& level) {
    const Vec2 shift = project(level.offset);
    std::vector<double> numbers;
    node["points"].forEach([&](const JsonNode& number) {
        numbers.push_back(number.number() + (numbers.size() % 2 == 0 ? shift.x : shift.y));
    });
    node.require(numbers.size() % 2 == 0, "each point needs an x and a y");
    const std::size_t count = numbers.size() / 2;
    Catalogue& catalogue = level.catalogue;
    return {catalogue.store(node["id"].text()),  catalogue.store(node["shape"].text()),
            catalogue.store(std::move(numbers)), count,
            readProperties(node, catalogue),     layer};
}

CellLayout readGrid(const JsonNode& node) {
    const auto [width, height] = node["size"].integers<2>(maxCellSize);
    node.require(width > 0 && height > 0, "a cell cannot be empty");
    CellLayout grid{static_cast<CellLayout::Kind>(node["kind"].choice(gridWords)),
                    {width, height},
                    node.flagOr("staggerColumns", false),
                    node.flagOr("staggerEven", false)};
    if (const auto side = node.find("side")) {
        grid.side = side->integer(0, maxCellSize);
    }
    if (const auto order = node.find("order")) {
        grid.order = static_cast<CellLayout::Order>(order->choice(tileOrderWords));
    }
    if (const auto skew = node.find("skew")) {
        grid.skew = {skew->integers<2>(maxSkew)[0], skew->integers<2>(maxSkew)[1]};
    }
    return grid;
}

Scrolling readScrolling(const JsonNode& layer, const LoadedLevel& level) {
    Scrolling scrolling;
    if (const auto factors = layer.find("parallax")) {
        const double x = factors->item(0).number();
        const double y = factors->item(1).number();
        factors->require(std::max(std::abs(x), std::abs(y)) <= maxParallax,
                         "a scroll factor must be from -100 to 100");
        const auto origin = layer["parallaxOrigin"].integers<2>(2 * maxCoordinate);
        const Vec2 shift = project(level.offset);
        scrolling.parallax = parallaxOf(x, y);
        scrolling.origin = {origin[0] + shift.x, origin[1] + shift.y};
    }
    if (const auto repeat = layer.find("repeat")) {
        scrolling.repeat = {repeat->item(0).integer(0, maxCoordinate),
                            repeat->item(1).integer(0, maxCoordinate)};
        scrolling.art = readArea(layer["artBounds"], level).intersected(everywhere);
    }
    return scrolling;
}

std::optional<Cell> readCell(const JsonNode& record, const char* key) {
    const auto node = record.find(key);
    if (!node) {
        return std::nullopt;
    }
    const auto [column, row] = node->integers<2>(maxCell);
    return Cell{row, column};
}

/// Reads the keys "prop", "animation" and "flipX".
World::ObjectSpec readKind(const JsonNode& node, std::int32_t layer, const ExportedProps& props) {
    const Prop* prop = lookUp(props, node["prop"]);
    const auto animation = node.find("animation");
    return {prop,
            &prop->animation(animation ? std::string_view(animation->text()) : ""),
            layer,
            {{}, node.flagOr("flipX", false)},
            prop->properties};
}

/// Adds the layers to a world, one after the other, while the tile items come by.
class LayerReader {
public:
    LayerReader(const JsonNode& layers, const ExportedProps& props, LoadedLevel& level,
                World& world)
        : layers_(layers), props_(props), level_(level), world_(world) {}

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
    std::int32_t current() const { return level_.layers.back().layer; }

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
        const std::string& name = node["name"].text();
        const std::int32_t sort = node["sort"].choice(std::array{"graph", "point", "fixed"});
        const Scrolling scrolling = readScrolling(node, level_);
        std::optional<std::int32_t> index =
            world_.layerToJoin(level_, name, sort, readTint(node), scrolling);
        if (!index) {
            Catalogue& catalogue = world_.ownCatalogue();
            index = world_.addLayer({catalogue.store(name), readProperties(node, catalogue), sort},
                                    readTint(node), scrolling);
            const double opacity = std::clamp(node["opacity"].number(), -1.0, 2.0);
            world_.showLayer(*index, node["visible"].flag(), static_cast<float>(opacity));
        }
        level_.layers.push_back({*index,
                                 static_cast<std::uint64_t>(*index) << layerShift |
                                     std::uint64_t{level_.slot} << slotShift,
                                 level_.endTile});
        if (const auto grid = node.find("grid")) {
            level_.layers.back().grid = readGrid(*grid);
            level_.layers.back().offset = level_.offset + readVec3(node["offset"], maxCoordinate);
        }
        node.require(node["tiles"].size() == 0, "its tiles cannot be read");
        kinds_.clear();
        node.forEachIfAny("tileKinds", [&](const JsonNode& kind) {
            kinds_.push_back(readKind(kind, current(), props_));
        });
    }

    sortcore_object place(World::ObjectSpec tile, Vec3 position, std::optional<Cell> cell) {
        tile.isTile = true;
        tile.level = &level_;
        tile.placement.position = position + level_.offset;
        appendBounds(tile.animation->look, tile.placement, bounds_);
        return world_.addTile(tile, cell);
    }

    void addTile(const JsonNode& tile) {
        const World::ObjectSpec kind = readKind(tile, current(), props_);
        const sortcore_object added =
            place(kind, readVec3(tile["at"], 2 * maxCoordinate), readCell(tile, "cell"));
        if (const auto name = tile.find("name")) {
            name->require(named_.emplace(name->text(), added).second,
                          "another tile has the same name");
        }
    }

    void addRun(const JsonNode& run) {
        Vec3 at = readVec3(run["at"], maxCoordinate);
        const Vec3 step = readVec3(run["step"], maxExtent);
        std::optional<Cell> cell = readCell(run, "cell");
        const Cell cellStep = readCell(run, "cellStep").value_or(Cell{});
        run["kinds"].forEach([&](const JsonNode& number) {
            number.require(detail::within(at, 2 * maxCoordinate) && (!cell || cell->withinLimits()),
                           "the run leaves the world");
            if (const std::int32_t kind =
                    number.integer(0, static_cast<std::int32_t>(kinds_.size()));
                kind > 0) {
                place(kinds_[kind - 1], at, cell);
            }
            at = at + step;
            cell = cell ? std::optional(*cell + cellStep) : std::nullopt;
        });
    }

    void endLayer(const JsonNode& node) {
        Catalogue& catalogue = level_.catalogue;
        node["objects"].forEach([&](const JsonNode& object) {
            object.withErrorPath([&] {
                World::ObjectSpec spec = readKind(object, current(), props_);
                spec.placement.position = readVec3(object["at"], 2 * maxCoordinate) + level_.offset;
                spec.level = &level_;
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
            level_.markers.push_back(readMarker(marker, current(), level_));
        });
    }

    const JsonNode& layers_;
    const ExportedProps& props_;
    LoadedLevel& level_;
    World& world_;
    std::size_t begun_ = 0;
    /// The "tileKinds" of the current layer.
    std::vector<World::ObjectSpec> kinds_;
    std::vector<Rect> bounds_;
    NamedTiles named_;
};

void readHold(const JsonNode& object, std::int32_t level, World& world) {
    if (const auto hold = object.find("heldBy")) {
        hold->withErrorPath([&] {
            const sortcore_object held = world.find(level, object["id"].text());
            world.attach(held, world.find(level, (*hold)["object"].text()),
                         (*hold)["socket"].text());
            world.flip(held, (*hold)["flipX"].flag());
        });
    }
}

} // namespace

void readExport(std::string_view json, LoadedLevel& level, World& world) {
    bool hasTiles = false;
    const JsonValue document = parseExport(json, [&](const TileItem&) { hasTiles = true; });
    const JsonNode root(document);
    readHeader(root, level, world);
    const ExportedProps props = readProps(root, json.size(), level, world);
    const JsonNode layers = root["layers"];
    LayerReader reader(layers, props, level, world);
    // The props may stand after the layers in the file, so the tiles need a second pass.
    if (hasTiles) {
        parseExport(json, [&](const TileItem& item) { reader.addTiles(item); });
    }
    const NamedTiles tiles = reader.finish();
    layers.forEach([&](const JsonNode& layer) {
        layer["objects"].forEach(
            [&](const JsonNode& object) { readHold(object, level.number, world); });
    });
    const auto endOf = [&](const JsonNode& name) {
        const auto tile = tiles.find(name.text());
        return tile != tiles.end() ? tile->second : world.find(level.number, name.text());
    };
    root["pins"].forEach([&](const JsonNode& pin) {
        pin.withErrorPath([&] {
            const sortcore_object behind = endOf(pin["behind"]);
            world.pin(behind, endOf(pin["front"]));
        });
    });
}

} // namespace sortcore::capi
