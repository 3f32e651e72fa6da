#pragma once

#include "values.hpp"

// Calls the methods of Godot's canvas that are needed for each sprite in each frame.
namespace upstage::godot {

/// A method of the engine. Its hash stands for its signature, which later versions keep working.
template <typename Signature>
class EngineMethod;

template <typename Result, typename... Parameters>
class EngineMethod<Result(Parameters...)> {
public:
    EngineMethod(const char* className, const char* name, std::int64_t hash) {
        const StringName owner = nameOf(className);
        const StringName method = nameOf(name);
        method_ = engine.findMethod(&owner, &method, hash);
    }

    Result operator()(void* object, const Parameters&... values) const {
        const std::array<const void*, sizeof...(Parameters)> arguments{&values...};
        if constexpr (std::is_void_v<Result>) {
            engine.callMethod(method_, object, arguments.data(), nullptr);
        } else {
            Result result{};
            engine.callMethod(method_, object, arguments.data(), &result);
            return result;
        }
    }

private:
    const void* method_;
};

/// Reads nodes. The object of each call is a node.
struct NodeMethods {
    EngineMethod<Transform2D()> globalTransform{"CanvasItem", "get_global_transform", 3814499831};
    EngineMethod<bool()> isVisible{"CanvasItem", "is_visible", 36873697};
    EngineMethod<Color()> modulate{"CanvasItem", "get_modulate", 3444240500};
    EngineMethod<std::int64_t()> zIndex{"CanvasItem", "get_z_index", 3905245786};
    EngineMethod<bool()> isSpriteFlipped{"Sprite2D", "is_flipped_h", 36873697};
    EngineMethod<bool()> isAnimationFlipped{"AnimatedSprite2D", "is_flipped_h", 36873697};
};

/// A method of the rendering server.
template <typename Signature>
class ServerMethod;

template <typename Result, typename... Parameters>
class ServerMethod<Result(Parameters...)> {
public:
    ServerMethod(const char* name, std::int64_t hash) : method_(serverName, name, hash) {
        const StringName server = nameOf(serverName);
        server_ = engine.singleton(&server);
    }

    Result operator()(const Parameters&... values) const { return method_(server_, values...); }

private:
    static constexpr const char* serverName = "RenderingServer";
    EngineMethod<Result(Parameters...)> method_;
    void* server_;
};

/// Makes and changes canvas items.
struct CanvasMethods {
    template <typename Value>
    using Setter = ServerMethod<void(Rid, Value)>;

    ServerMethod<Rid()> create{"canvas_item_create", 529393457};
    ServerMethod<void(Rid)> destroy{"free_rid", 2722037293};
    ServerMethod<void(Rid)> clear{"canvas_item_clear", 2722037293};
    /// It takes the item, the area, the texture, the source, a colour, "transpose" and "clip".
    ServerMethod<void(Rid, Rect2, Rid, Rect2, Color, bool, bool)> addTexture{
        "canvas_item_add_texture_rect_region", 485157892};
    Setter<Rid> setParent{"canvas_item_set_parent", 395945892};
    Setter<Transform2D> setTransform{"canvas_item_set_transform", 1246044741};
    Setter<Color> setModulate{"canvas_item_set_modulate", 2948539648};
    Setter<bool> setVisible{"canvas_item_set_visible", 1265174801};
    Setter<bool> setInterpolated{"canvas_item_set_interpolated", 1265174801};
    Setter<bool> setUsesParentMaterial{"canvas_item_set_use_parent_material", 1265174801};
    Setter<std::int64_t> setDrawIndex{"canvas_item_set_draw_index", 3411492887};
    Setter<std::int64_t> setZIndex{"canvas_item_set_z_index", 3411492887};
    Setter<std::int64_t> setLightMask{"canvas_item_set_light_mask", 3411492887};
    Setter<std::int64_t> setFilter{"canvas_item_set_default_texture_filter", 1155129294};
};

/// Stores `wanted` in `known`, and returns whether that changed it.
template <typename Value>
bool change(Value& known, const Value& wanted) {
    return std::exchange(known, wanted) != wanted;
}

} // namespace upstage::godot
