#include "fuzz/fuzzer.hpp"

#include <sortcore.h>

#include <fuzzer/FuzzedDataProvider.h>

#include <array>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace fuzz {
namespace {

constexpr std::array<const char*, 6> propNames{"s/hero", "s/steps", "s/tile", "a", "b", nullptr};
constexpr std::array<const char*, 6> animationNames{"",          "idle",    "duck",
                                                    "idle-left", "idle_ne", nullptr};
constexpr std::array<const char*, 3> socketNames{"grip", "back", nullptr};
constexpr sortcore_rect wideView{-2000, -2000, 4000, 4000};

/// Reads all properties, so that the sanitizer sees any that dangle.
void describe(const sortcore_properties& properties, std::string& text) {
    for (const sortcore_property& property : std::span(properties.items, properties.count)) {
        text.append(property.name).append(property.text);
        require(sortcore_find_property(&properties, property.name) != nullptr,
                "a property is found by its name");
    }
}

class Game {
public:
    Game(std::string_view json, std::string_view calls)
        : json_(json), data_(reinterpret_cast<const std::uint8_t*>(calls.data()), calls.size()) {}

    void play() {
        load();
        for (int calls = 0; calls < 200 && data_.remaining_bytes() > 0; ++calls) {
            // A check sorts the world, so most calls are not checked and their changes pile up.
            const bool watched = upTo(7) == 0;
            const std::string before = watched ? description() : "";
            const sortcore_result result = call();
            require(result != SORTCORE_OUT_OF_MEMORY, "only a lack of memory is reported as one");
            require(!watched || result == SORTCORE_OK || description() == before,
                    "a call that fails changes nothing");
        }
        description();
        sortcore_advance(world_, 120);
        description();
    }

private:
    int upTo(int most) { return data_.ConsumeIntegralInRange(0, most); }

    /// Returns a number that is mostly small, so that objects meet, and sometimes at or past a
    /// limit.
    std::int32_t number(int low = -24, int high = 24) {
        constexpr std::array limits{32767, -32767, 100'000'000, -100'000'000, INT32_MAX, INT32_MIN};
        const int choice = upTo(255);
        return choice == 255   ? data_.ConsumeIntegral<std::int32_t>()
               : choice >= 252 ? oneOf(limits)
                               : low + choice % (high - low + 1);
    }

    template <typename Items>
    typename Items::value_type oneOf(const Items& items) {
        return items[upTo(static_cast<int>(items.size()) - 1)];
    }

    sortcore_vec3 point() { return {number(), number(), number()}; }
    sortcore_rect rect() { return {number(), number(), number(0, 40), number(0, 40)}; }

    sortcore_result load() {
        const sortcore_result result = sortcore_load(world_, json_.data(), json_.size());
        require(result == SORTCORE_OK || result == SORTCORE_BAD_EXPORT,
                "an export is loaded, or is called bad");
        const std::span<const sortcore_object> all = objects();
        handles_.insert(handles_.end(), all.begin(), all.end());
        return result;
    }

    std::span<const sortcore_object> objects() {
        const sortcore_object* all = nullptr;
        std::size_t count = 0;
        require(sortcore_get_objects(world_, &all, &count) == SORTCORE_OK, "objects are listed");
        return {all, count};
    }

    sortcore_result draw(const sortcore_rect& view, std::string& text) {
        const sortcore_sprite* sprites = nullptr;
        std::size_t count = 0;
        const sortcore_result result = sortcore_draw_list(world_, &view, &sprites, &count);
        const sortcore_vec2* sizes = nullptr;
        std::size_t sizeCount = 0;
        sortcore_get_draw_sizes(world_, &sizes, &sizeCount);
        require(sizeCount == count, "each sprite has a size");
        for (const sortcore_sprite& sprite : std::span(sprites, count)) {
            describeObject(sprite.object, text);
            text += std::to_string(sprite.part) + std::to_string(sprite.at.x) +
                    std::to_string(sprite.at.y) + std::to_string(sprite.source.x);
        }
        return result;
    }

    void describeObject(sortcore_object object, std::string& text) {
        sortcore_state state;
        require(sortcore_get_state(world_, object, &state) == SORTCORE_OK,
                "a handle that was just given is good");
        text.append(state.id).append(state.prop).append(state.animation);
        text += std::to_string(state.holder) + std::to_string(state.time);
        describe(state.properties, text);
        sortcore_traits traits;
        require(sortcore_get_traits(world_, object, &traits) == SORTCORE_OK,
                "an object has traits");
        text += std::to_string(traits.role) + std::to_string(traits.scale);
    }

    std::string description() {
        std::string text;
        sortcore_level level;
        require(sortcore_get_level(world_, &level) == SORTCORE_OK, "a world has a level");
        describe(level.properties, text);
        for (const sortcore_page& page : std::span(level.pages, level.page_count)) {
            text += page.file;
        }
        for (const sortcore_layer& layer : std::span(level.layers, level.layer_count)) {
            describe(layer.properties, text.append(layer.name));
        }
        for (const sortcore_marker& marker : std::span(level.markers, level.marker_count)) {
            describe(marker.properties, text.append(marker.id).append(marker.shape));
            for (const double coordinate : std::span(marker.points, 2 * marker.point_count)) {
                text += std::to_string(coordinate);
            }
        }
        for (const sortcore_object object : objects()) {
            describeObject(object, text);
        }
        require(draw(wideView, text) == SORTCORE_OK, "any world can be drawn");
        return text;
    }

    /// Returns values for an area, or none if the area is not small.
    template <typename Value>
    std::vector<Value> grid(std::int32_t width, std::int32_t height) {
        const bool small = width > 0 && height > 0 && std::max(width, height) <= 64;
        std::vector<Value> values(small && data_.ConsumeBool() ? width * height : 0);
        const std::array<Value, 3> pattern{0, static_cast<Value>(number(0, 30)), 1};
        const int run = 1 + upTo(40);
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] = pattern[i / run % pattern.size()];
        }
        return values;
    }

    sortcore_result define() {
        std::vector<sortcore_part> parts(upTo(3));
        std::vector<std::vector<std::uint16_t>> heights;
        std::vector<std::vector<std::uint8_t>> alphas;
        for (sortcore_part& part : parts) {
            part.solid = {point(), {number(0, 24), number(0, 24), number(0, 24)}};
            part.art = rect();
            part.heights =
                heights.emplace_back(grid<std::uint16_t>(part.solid.size.x, part.solid.size.z))
                    .data();
            part.alpha =
                alphas.emplace_back(grid<std::uint8_t>(part.art.width, part.art.height)).data();
            part.source = {number(), number()};
            part.reference = point();
            const std::size_t leader = upTo(7);
            part.follows = leader <= parts.size() ? parts.data() + leader : nullptr;
        }
        std::vector<sortcore_socket> sockets(upTo(2));
        for (sortcore_socket& socket : sockets) {
            socket = {oneOf(socketNames), point(), number(0, 2)};
        }
        const char* prop = oneOf(propNames);
        if (data_.ConsumeBool()) {
            const sortcore_definition definition{parts.data(),   parts.size(), sockets.data(),
                                                 sockets.size(), number(0, 3), data_.ConsumeBool()};
            return sortcore_redefine(world_, prop, oneOf(animationNames), &definition);
        }
        return sortcore_define(world_, prop, oneOf(animationNames), parts.data(), parts.size(),
                               sockets.data(), sockets.size());
    }

    sortcore_result add() {
        const char* prop = oneOf(propNames);
        const std::int32_t layer = number(0, 3);
        const auto [x, y, z] = point();
        sortcore_object made = 1;
        const sortcore_result result = sortcore_add(world_, prop, layer, x, y, z, &made);
        require((result == SORTCORE_OK) == (made != 0), "a call that fails zeroes its outputs");
        if (made != 0) {
            handles_.push_back(made);
        }
        return result;
    }

    /// Restores the sides, some of them changed.
    sortcore_result setSides() {
        const sortcore_side* now = nullptr;
        std::size_t count = 0;
        require(sortcore_get_sides(world_, &now, &count) == SORTCORE_OK, "sides are listed");
        std::vector<sortcore_side> sides(now, now + count);
        sides.resize(upTo(3));
        for (sortcore_side& side : sides) {
            if (data_.ConsumeBool()) {
                side = {oneOf(handles_), oneOf(handles_), number(0, 1), number(0, 1),
                        data_.ConsumeBool()};
            }
        }
        return sortcore_set_sides(world_, sides.data(), sides.size());
    }

    sortcore_result callForFighters(sortcore_object object) {
        const auto [x, y, z] = point();
        const sortcore_object* objects = nullptr;
        std::size_t count = 0;
        switch (upTo(9)) {
        case 0:
            return sortcore_face(world_, object, oneOf(animationNames), x, z);
        case 1:
            return sortcore_get_ended(world_, &objects, &count);
        case 2:
            return sortcore_scale(world_, object, number(0, 250));
        case 3:
            return setSides();
        case 4:
            return sortcore_teleport(world_, object, x, y, z);
        case 5: {
            sortcore_motion motion;
            return sortcore_move_body(world_, object, x, y, z, &motion);
        }
        case 6: {
            const sortcore_rect area = rect();
            return sortcore_set_walk(world_, x, data_.ConsumeBool() ? &area : nullptr);
        }
        case 7: {
            bool done = false;
            return sortcore_put_down(world_, object, &done);
        }
        case 8: {
            const sortcore_box box{{x, y, z}, point()};
            return sortcore_find_overlaps(world_, &box, &objects, &count);
        }
        default:
            return sortcore_free_prop(world_, oneOf(propNames));
        }
    }

    sortcore_result callForLevels() {
        const auto [x, y, z] = point();
        std::int32_t level = number(1, 3);
        const std::int32_t layer = number(0, 2);
        sortcore_object found = 0;
        sortcore_result result = SORTCORE_OK;
        switch (upTo(8)) {
        case 0:
            // Some exports are cut short, so that loading must be taken back.
            return sortcore_load_at(world_, json_.data(),
                                    json_.size() - (x == 0 ? json_.size() / 8 : 0), x, y, z,
                                    &level);
        case 1:
            return sortcore_unload(world_, level);
        case 2: {
            sortcore_vec2 cell;
            return sortcore_get_cell(world_, level, layer, x, z, &cell);
        }
        case 3: {
            const sortcore_draw_index* changes = nullptr;
            std::size_t count = 0;
            return sortcore_update_indices(world_, &wideView, x, &changes, &count);
        }
        case 4:
            result = sortcore_find_in(world_, level, "hero", &found);
            break;
        case 5:
            result = sortcore_get_tile(world_, level, layer, x % 4, z, &found);
            break;
        case 8:
            return y < 0 ? sortcore_set_cutting(world_, x >= 0)
                         : sortcore_keep_whole(world_, oneOf(handles_), x >= 0);
        case 7: {
            const sortcore_vec2 centre{x, z};
            sortcore_scrolling scrolling;
            return y < 0 ? sortcore_get_scrolling(world_, layer, &scrolling)
                         : sortcore_set_camera(world_, y == 0 ? nullptr : &centre);
        }
        default:
            result =
                sortcore_set_tile(world_, level, layer, x, z % 4, oneOf(propNames), y < 0, &found);
        }
        handles_.push_back(found);
        return result;
    }

    sortcore_result call() {
        const int function = upTo(27);
        sortcore_object object = oneOf(handles_);
        if (function > 18) {
            return function > 24 ? callForLevels() : callForFighters(object);
        }
        switch (function) {
        case 0:
            return define();
        case 1:
            return add();
        case 2: {
            std::int32_t layer = 0;
            return sortcore_add_layer(world_, number(0, 2), &layer);
        }
        case 3: {
            const std::int32_t layer = number(0, 3);
            const bool visible = data_.ConsumeBool();
            return sortcore_show_layer(world_, layer, visible,
                                       static_cast<float>(number(0, 4)) / 4);
        }
        case 4:
            return sortcore_remove(world_, object);
        case 5: {
            const auto [x, y, z] = point();
            return sortcore_move(world_, object, x, y, z);
        }
        case 6:
            return sortcore_flip(world_, object, data_.ConsumeBool());
        case 7:
            return sortcore_animate(world_, object, oneOf(animationNames));
        case 8:
            return sortcore_set_time(world_, object, data_.ConsumeIntegral<std::int64_t>());
        case 9:
            return sortcore_advance(world_, number(0, 200));
        case 10:
            return sortcore_pin(world_, object, oneOf(handles_));
        case 11:
            return sortcore_unpin(world_, object, oneOf(handles_));
        case 12: {
            const sortcore_object holder = oneOf(handles_);
            return sortcore_attach(world_, object, holder, oneOf(socketNames));
        }
        case 13:
            return sortcore_detach(world_, object);
        case 14: {
            sortcore_vec3 position;
            return sortcore_get_socket(world_, object, oneOf(socketNames), &position);
        }
        case 15: {
            const auto [x, y, z] = point();
            sortcore_ground ground;
            const sortcore_result result = sortcore_get_ground(world_, x, y, z, object, &ground);
            if (ground.object != 0) {
                handles_.push_back(ground.object); // It may be a tile.
            }
            return result;
        }
        case 16: {
            std::string text;
            return draw(rect(), text);
        }
        case 17:
            return sortcore_find(world_, data_.ConsumeRandomLengthString(5).c_str(), &object);
        default:
            // This is rare, because it is slow and undoes all other calls.
            return upTo(15) == 0 ? load() : sortcore_remove(world_, object ^ upTo(255));
        }
    }

    std::string_view json_;
    FuzzedDataProvider data_;
    std::unique_ptr<sortcore_world, void (*)(sortcore_world*)> owner_{sortcore_create(),
                                                                      sortcore_destroy};
    sortcore_world* world_ = owner_.get();
    /// The handles of removed objects stay in this list.
    std::vector<sortcore_object> handles_{0};
};

} // namespace

void tryCalls(std::string_view input) {
    const std::string_view json = input.substr(0, input.find('\0'));
    Game(json, input.substr(json.size())).play();
}

} // namespace fuzz
