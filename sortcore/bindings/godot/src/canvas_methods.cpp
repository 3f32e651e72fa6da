#include "world.hpp"

namespace upstage::godot {
namespace {

bool isOfClass(const Variant& node, const char* className) {
    return node.call("is_class", {className}).as<bool>();
}

NodeId canvasItemIdOf(const Variant& node) {
    if (!isOfClass(node, "CanvasItem")) {
        throw std::invalid_argument("only a CanvasItem can be sorted");
    }
    return node.call("get_instance_id").as<NodeId>();
}

template <typename Convert>
auto listOf(const Variant& array, Convert convert) {
    std::vector<std::invoke_result_t<Convert, const Variant&>> list;
    std::ranges::transform(array.items(), std::back_inserter(list), convert);
    return list;
}

Rid ridOf(const Variant& value) {
    return value.as<Rid>();
}

WatchedPicture pictureOf(const Variant& record) {
    using Kind = WatchedPicture::Kind;
    const Variant node = record["node"];
    return {.node = canvasItemIdOf(node),
            .kind = !record["watch_flip"].as<bool>()      ? Kind::Other
                    : isOfClass(node, "Sprite2D")         ? Kind::Sprite
                    : isOfClass(node, "AnimatedSprite2D") ? Kind::AnimatedSprite
                                                          : Kind::Other,
            .reach = static_cast<float>(record["reach"].as<double>())};
}

Slot slotOf(const Variant& record) {
    return {.item = ridOf(record["item"]),
            .part = narrowed(record["part"].as<std::int64_t>()),
            .art = record["art"].as<sortcore_rect>(),
            .ancestors = listOf(record["ancestors"], canvasItemIdOf),
            .ownZIndex = narrowed(record["z_index"].as<std::int64_t>())};
}

/// Returns where Y-sort would sort a sprite: at its object's position on screen.
sortcore_vec2 ySortPointOf(const World& world, const sortcore_sprite& sprite) {
    sortcore_state state;
    sortcore_get_state(world.sorter, sprite.object, &state);
    return {state.position.x, -state.position.y - state.position.z};
}

bool draw(World& world, const sortcore_rect& view, bool forYSort) {
    const sortcore_sprite* sprites = nullptr;
    const sortcore_vec2* sizes = nullptr;
    std::size_t count = 0;
    if (sortcore_draw_list(world.sorter, &view, &sprites, &count) != SORTCORE_OK ||
        sortcore_get_draw_sizes(world.sorter, &sizes, &count) != SORTCORE_OK) {
        return false;
    }
    for (std::int64_t rank = 0; std::cmp_less(rank, count); ++rank) {
        const sortcore_sprite& sprite = sprites[rank];
        // Rank 0 is for the slots that have not been in view.
        if (!world.nodes.show(sprite, rank + 1)) {
            const sortcore_vec2 anchor = forYSort ? ySortPointOf(world, sprite) : sprite.at;
            world.sprites.show(sprite, sizes[rank], anchor, rank + 1);
        }
    }
    world.nodes.endFrame();
    world.sprites.endFrame();
    return true;
}

} // namespace

void addCanvasMethods(ClassBinding<World>& binding) {
    binding.add({"set_canvas", "canvas"}, [](World& world, const Dictionary& canvas) {
        const Variant record(canvas);
        world.nodes.setRoot(canvasItemIdOf(record["root"]));
        world.sprites.setStyle({listOf(record["pages"], ridOf), listOf(record["stages"], ridOf),
                                record["light_mask"].as<std::int64_t>(),
                                record["filter"].as<std::int64_t>()});
    });
    binding.add({"clear_canvas"}, [](World& world) { world.sprites.setStyle({}); });
    binding.add({"follow", "object", "thing"},
                [](World& world, sortcore_object object, const Dictionary& thing) {
                    const Variant record(thing);
                    world.nodes.follow({.object = object,
                                        .node = canvasItemIdOf(record["node"]),
                                        .foot = record["foot"].as<Vector2>(),
                                        .height = narrowed(record["height"].as<std::int64_t>()),
                                        .isFlipped = record["flipped"].as<bool>(),
                                        .slack = static_cast<float>(record["slack"].as<double>()),
                                        .pictures = listOf(record["pictures"], pictureOf),
                                        .slots = listOf(record["slots"], slotOf)});
                });
    binding.add({"forget", "object"},
                [](World& world, sortcore_object object) { world.nodes.forget(object); });
    binding.add({"set_height", "object", "height"},
                [](World& world, sortcore_object object, std::int64_t height) {
                    world.nodes.setHeight(object, narrowed(height));
                });
    binding.add({"read_node", "object"},
                [](World& world, sortcore_object object) { world.nodes.readOne(object); });
    binding.add({"read_nodes"}, [](World& world) { return arrayOf(world.nodes.readAll()); });
    binding.add({"set_camera", "x", "y"}, [](World& world, std::int64_t x, std::int64_t y) {
        const sortcore_vec2 centre{narrowed(x), narrowed(y)};
        sortcore_set_camera(world.sorter, &centre);
    });
    binding.add({"draw", "view", "for_y_sort"},
                [](World& world, sortcore_rect view, bool forYSort) {
                    return draw(world, view, forYSort);
                });
}

} // namespace upstage::godot
