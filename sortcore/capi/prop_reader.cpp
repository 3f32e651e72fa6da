#include "prop_reader.hpp"

#include "conversions.hpp"
#include "defined_props.hpp"

#include <charconv>
#include <limits>

namespace sortcore::capi {
namespace {

constexpr std::int32_t maxCount = std::numeric_limits<std::int32_t>::max();

/// A few bytes of runs can stand for a billion pixels. An export may unpack to this many values,
/// and this many more for each of its bytes, which is far beyond any real art.
constexpr std::int64_t baseBudget = std::int64_t{1} << 28U;
constexpr std::int64_t budgetPerByte = 1024;

std::size_t indexByName(std::span<const std::string> names, const JsonNode& node) {
    const auto found = std::ranges::find(names, node.text());
    if (found == names.end()) {
        node.fail("the prop has nothing named " + inQuotes(node.text()));
    }
    return found - names.begin();
}

void readNumber(const JsonNode& value, sortcore_property& property) {
    const std::optional<double> number = parseNumber(value.text());
    value.require(number.has_value(), "expected a number as text");
    property.number = *number;
    if (property.type == SORTCORE_PROPERTY_INT) {
        const char* end = value.text().data() + value.text().size();
        const auto read = std::from_chars(value.text().data(), end, property.integer);
        if (read.ec != std::errc() || read.ptr != end) {
            property.type = SORTCORE_PROPERTY_FLOAT;
            property.integer = 0;
        }
    }
}

class PropReader {
public:
    PropReader(std::size_t bytes, LoadedLevel& level, const World& world)
        : catalogue_(level.catalogue), pages_(level.pages), world_(world),
          budget_(baseBudget + budgetPerByte * static_cast<std::int64_t>(bytes)) {}

    ExportedProps read(const JsonNode& root) {
        root["shapes"].forEach([&](const JsonNode& node) {
            const Shape shape = node.withErrorPath([&] { return readShape(node); });
            node.require(shapes_.emplace(node["id"].text(), shape).second, "its id is taken");
        });
        ExportedProps props;
        root["props"].forEach([&](const JsonNode& node) {
            const Prop* prop = node.withErrorPath([&] { return &catalogue_.add(readProp(node)); });
            node.require(props.emplace(node["id"].text(), prop).second, "its id is taken");
        });
        return props;
    }

private:
    /// What all animations of one prop share.
    struct PropLayout {
        /// The names of the parts, and then those of the sockets.
        std::vector<std::string> names;
        std::vector<Vec3> references;
        std::vector<std::optional<std::size_t>> leaders;
        std::vector<Socket> sockets;
        Role role = Role::Scenery;
        bool solid = true;

        std::size_t partCount() const { return references.size(); }
    };

    void spend(const JsonNode& node, std::int64_t values) {
        budget_ -= values;
        node.require(budget_ >= 0, "the shapes and masks are too large for a file of this size");
    }

    /// Unpacks `count` values. `lengthOf` and `valueOf` describe each of the runs.
    template <typename Value, typename LengthOf, typename ValueOf>
    std::vector<Value> unpack(const JsonNode& node, std::size_t runs, std::int64_t count,
                              LengthOf lengthOf, ValueOf valueOf) {
        std::int64_t total = 0;
        for (std::size_t run = 0; run < runs; ++run) {
            total += lengthOf(run);
        }
        node.require(total == count, "the runs do not add up to the area");
        spend(node, count);
        std::vector<Value> values;
        values.reserve(static_cast<std::size_t>(count));
        for (std::size_t run = 0; run < runs; ++run) {
            values.insert(values.end(), lengthOf(run), static_cast<Value>(valueOf(run)));
        }
        return values;
    }

    Shape readShape(const JsonNode& node) {
        const Vec3 size = readVec3(node["size"], maxHeight);
        const sortcore_box box{toC(readVec3(node["min"], maxHeight)), toC(size)};
        node.require(std::min({size.x, size.y, size.z}) >= 0, "a size cannot be negative");
        const auto runs = node.find("heights");
        if (!runs) {
            spend(node, size.x + size.y + size.z);
            return shapeOf(box, nullptr);
        }
        runs->require(runs->size() % 2 == 0 && runs->size() > 0, "expected heights and counts");
        const auto heights = unpack<std::uint16_t>(
            *runs, runs->size() / 2, std::int64_t{size.x} * size.z,
            [&](std::size_t run) { return runs->item(2 * run + 1).integer(1, maxCount); },
            [&](std::size_t run) { return runs->item(2 * run).integer(0, size.y); });
        // The shape's depth image has a column for each different column of heights, and so at most
        // one for each run.
        spend(node, std::min<std::int64_t>(size.x, runs->size()) * (size.y + size.z));
        return shapeOf(box, heights.data());
    }

    Mask readMask(const JsonNode& part) {
        const auto [x, y, width, height] = part["bounds"].integers<4>(2 * maxArtSide);
        part.require(width >= 0 && height >= 0, "bounds cannot have a negative size");
        const Rect bounds{x, y, x + width, y + height};
        const std::int64_t area = std::int64_t{width} * height;
        const JsonNode runs = part["mask"];
        const auto lengthOf = [&](std::size_t run) { return runs.item(run).integer(0, maxCount); };
        if (runs.size() == 2 && lengthOf(0) == 0 && lengthOf(1) == area) {
            return maskOf(bounds, nullptr);
        }
        const auto alpha = unpack<std::uint8_t>(runs, runs.size(), area, lengthOf,
                                                [](std::size_t run) { return run % 2; });
        return maskOf(bounds, alpha.data());
    }

    static PropLayout readLayout(const JsonNode& prop) {
        PropLayout layout;
        const JsonNode parts = prop["parts"];
        const JsonNode sockets = prop["sockets"];
        prop.require(parts.size() > 0 && std::max(parts.size(), sockets.size()) <= maxParts,
                     "a prop has from 1 to 256 parts, and at most 256 sockets");
        parts.forEach([&](const JsonNode& part) {
            layout.names.push_back(part["name"].text());
            layout.references.push_back(readVec3(part["reference"], maxExtent));
        });
        parts.forEach([&](const JsonNode& part) {
            const auto leader = part.find("follows");
            layout.leaders.push_back(leader ? std::optional(indexByName(layout.names, *leader))
                                            : std::nullopt);
        });
        sockets.forEach([&](const JsonNode& socket) {
            layout.sockets.push_back({indexByName(layout.names, socket["part"])});
            layout.names.push_back(socket["name"].text());
        });
        const auto socketNames = std::span(layout.names).subspan(parts.size());
        for (std::size_t index = 0; index < sockets.size(); ++index) {
            const JsonNode socket = sockets.item(index);
            if (const auto takes = socket.find("takes")) {
                layout.sockets[index].takes = takes->text();
                layout.sockets[index].from = indexByName(socketNames, socket["from"]);
            }
        }
        if (const auto role = prop.find("role")) {
            layout.role = static_cast<Role>(role->choice(roleWords));
        }
        layout.solid = prop.flagOr("solid", true);
        return layout;
    }

    Quad readQuad(const JsonNode& node, const PropLayout& layout) const {
        const std::int32_t part = node["part"].integer(0, static_cast<int>(layout.partCount()) - 1);
        const std::int32_t ownPage = node["page"].integer(0, maxCount);
        node.require(ownPage < std::ssize(pages_), "there is no page with that index");
        const std::int32_t page = pages_[ownPage];
        const auto [x, y, width, height] = node["rect"].integers<4>(maxExtent);
        node.require(std::min({x, y, width, height}) >= 0 && x + width <= world_.page(page).width &&
                         y + height <= world_.page(page).height,
                     "the rectangle is not inside its page");
        const auto [left, top] = node["offset"].integers<2>(2 * maxArtSide);
        return {static_cast<std::uint32_t>(part),
                page,
                {x, y},
                {left, top, left + width, top + height}};
    }

    AlphaImage readAlpha(const JsonNode& node) {
        const auto [x, y, width, height] = node["bounds"].integers<4>(2 * maxArtSide);
        node.require(width >= 0 && height >= 0, "bounds cannot have a negative size");
        const JsonNode runs = node["runs"];
        return {{x, y, x + width, y + height},
                unpack<std::uint8_t>(
                    runs, runs.size() / 2, std::int64_t{width} * height,
                    [&](std::size_t run) { return runs.item(2 * run + 1).integer(1, maxCount); },
                    [&](std::size_t run) { return runs.item(2 * run).integer(0, 255); })};
    }

    Frame readFrame(const JsonNode& node, const PropLayout& layout) {
        const auto readOrder = [&](const char* key) {
            std::vector<StatedEntry> order;
            node.forEachIfAny(key, [&](const JsonNode& name) {
                const std::size_t index = indexByName(layout.names, name);
                order.push_back(
                    index < layout.partCount()
                        ? StatedEntry{StatedEntry::Kind::Part, index}
                        : StatedEntry{StatedEntry::Kind::Socket, index - layout.partCount()});
            });
            return order;
        };
        Frame frame{{}, readOrder("order"), readOrder("flippedOrder")};
        node.forEachIfAny("sockets", [&](const JsonNode& socket) {
            frame.sockets.push_back(readVec3(socket["at"], maxExtent));
        });
        node.forEachIfAny("alphas",
                          [&](const JsonNode& alpha) { frame.alphas.push_back(readAlpha(alpha)); });
        return frame;
    }

    Animation readAnimation(const JsonNode& node, const PropLayout& layout) {
        const JsonNode partNodes = node["parts"];
        partNodes.require(partNodes.size() == layout.partCount(), "expected one for each part");
        std::vector<Part> parts;
        partNodes.forEach([&](const JsonNode& part) {
            parts.push_back({lookUp(shapes_, part["shape"]),
                             part.withErrorPath([&] { return readMask(part); }),
                             layout.references[parts.size()], layout.leaders[parts.size()],
                             layout.solid, layout.names[parts.size()]});
        });
        std::vector<Frame> frames;
        std::vector<std::vector<Quad>> quads;
        std::vector<std::int64_t> ends;
        node["frames"].forEach([&](const JsonNode& frame) {
            frames.push_back(readFrame(frame, layout));
            ends.push_back((ends.empty() ? 0 : ends.back()) +
                           frame["duration"].integer(1, maxCount));
            std::vector<Quad>& own = quads.emplace_back();
            frame["quads"].forEach(
                [&](const JsonNode& quad) { own.push_back(readQuad(quad, layout)); });
        });
        node.require(!frames.empty(), "an animation needs a frame");
        return {catalogue_.store(node["name"].text()),
                Look(std::move(parts), layout.sockets, std::move(frames), layout.role),
                std::move(quads), std::move(ends), node.flagOr("once", false)};
    }

    Prop readProp(const JsonNode& node) {
        const PropLayout layout = readLayout(node);
        const Tint tint = readTint(node);
        const std::string_view id = node["id"].text();
        Prop prop{catalogue_.store(tint == noTint ? id : id.substr(0, id.rfind('*'))),
                  tint,
                  readProperties(node, catalogue_),
                  {layout.names.begin() + std::ssize(layout.references), layout.names.end()}};
        node["animations"].forEach([&](const JsonNode& animation) {
            animation.withErrorPath([&] { prop.add(readAnimation(animation, layout)); });
        });
        prop.defaultAnimation = &prop.animation(node["animation"].text());
        return prop;
    }

    Catalogue& catalogue_;
    const std::vector<std::int32_t>& pages_;
    const World& world_;
    std::int64_t budget_;
    std::map<std::string_view, Shape> shapes_;
};

} // namespace

ExportedProps readProps(const JsonNode& root, std::size_t bytes, LoadedLevel& level,
                        const World& world) {
    return PropReader(bytes, level, world).read(root);
}

sortcore_properties readProperties(const JsonNode& record, Catalogue& catalogue) {
    static constexpr std::array types{"bool", "int", "float", "string", "color", "object", "json"};
    std::vector<sortcore_property> properties;
    record.forEachIfAny("properties", [&](const JsonNode& node) {
        sortcore_property property{catalogue.store(node["name"].text()), "", 0, 0,
                                   node["type"].choice(types)};
        const JsonNode value = node["value"];
        if (property.type == SORTCORE_PROPERTY_BOOL) {
            property.integer = value.choice(std::array{"false", "true"});
            property.number = static_cast<double>(property.integer);
        } else if (property.type == SORTCORE_PROPERTY_INT ||
                   property.type == SORTCORE_PROPERTY_FLOAT) {
            readNumber(value, property);
        } else {
            property.text = catalogue.store(value.text());
        }
        properties.push_back(property);
    });
    return catalogue.store(std::move(properties));
}

Tint readTint(const JsonNode& record) {
    const auto node = record.find("tint");
    if (!node) {
        return noTint;
    }
    const std::string& text = node->text();
    const char* end = text.data() + text.size();
    std::uint32_t rgb = 0;
    node->require(text.size() == 7 && text[0] == '#' &&
                      std::from_chars(&text[1], end, rgb, 16).ptr == end,
                  "expected a colour such as #ff8800");
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
}

Vec3 readVec3(const JsonNode& node, std::int32_t limit) {
    const auto [x, y, z] = node.integers<3>(limit);
    return {x, y, z};
}

} // namespace sortcore::capi
