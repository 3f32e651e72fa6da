#pragma once

#include "geometry.hpp"
#include "interface.hpp"

#include <sortcore.h>

#include <array>
#include <functional>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

// Passes values between C++ and GDScript.
namespace upstage::godot {

/// Names a canvas item or a texture of the rendering server. 0 names none.
enum class Rid : std::uint64_t {};

/// Makes a value that Godot constructs through `construct`.
template <typename Construct>
struct MadeBy {
    Construct construct;
};
template <typename Construct>
MadeBy(Construct) -> MadeBy<Construct>;

/// Owns a value whose inside only Godot knows. Such a value can be moved as bytes.
template <Type Kind>
class Builtin {
public:
    static constexpr Type type = Kind;

    Builtin() { engine.constructorOf(Kind, 0)(this, nullptr); }
    template <typename Construct>
    explicit Builtin(MadeBy<Construct> maker) {
        maker.construct(this);
    }
    Builtin(Builtin&& other) noexcept : Builtin() { std::swap(bytes_, other.bytes_); }
    Builtin& operator=(Builtin&& other) noexcept {
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    Builtin(const Builtin&) = delete;
    Builtin& operator=(const Builtin&) = delete;
    ~Builtin() { engine.destructorOf(Kind)(this); }

private:
    static constexpr bool isPacked = Kind >= Type::PackedByteArray;
    std::array<void*, isPacked ? 2 : 1> bytes_{};
};

using String = Builtin<Type::String>;
using StringName = Builtin<Type::StringName>;
using Dictionary = Builtin<Type::Dictionary>;
using Array = Builtin<Type::Array>;
using PackedByteArray = Builtin<Type::PackedByteArray>;
using PackedInt32Array = Builtin<Type::PackedInt32Array>;

String stringOf(const char* utf8);
StringName nameOf(const char* utf8);
std::string textOf(const String& string);
std::span<const std::uint8_t> itemsOf(const PackedByteArray& array);
std::span<const std::int32_t> itemsOf(const PackedInt32Array& array);

/// Godot's type for a C++ type. The C API's vectors and rectangles have the layout of Godot's.
template <typename Value>
inline constexpr Type typeFor = Value::type;
template <>
inline constexpr Type typeFor<void> = Type::Nil;
template <>
inline constexpr Type typeFor<bool> = Type::Bool;
template <>
inline constexpr Type typeFor<std::int64_t> = Type::Int;
template <>
inline constexpr Type typeFor<sortcore_object> = Type::Int;
template <>
inline constexpr Type typeFor<double> = Type::Float;
template <>
inline constexpr Type typeFor<Vector2> = Type::Vector2;
template <>
inline constexpr Type typeFor<sortcore_rect> = Type::Rect2i;
template <>
inline constexpr Type typeFor<sortcore_vec3> = Type::Vector3i;
template <>
inline constexpr Type typeFor<Rid> = Type::Rid;

/// Holds a value of any type. A function that is asked for the wrong type throws.
class Variant {
public:
    Variant() = default;
    template <typename Value>
    Variant(const Value& value) {
        engine.toVariant(typeFor<Value>)(this, &value);
    }
    Variant(const char* text) : Variant(stringOf(text)) {}
    Variant(std::int32_t number) : Variant(std::int64_t{number}) {}
    Variant(const Variant& other) { engine.copyVariant(this, &other); }
    Variant(Variant&& other) noexcept { std::swap(bytes_, other.bytes_); }
    Variant& operator=(Variant other) noexcept {
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~Variant() { engine.destroyVariant(this); }

    template <typename Value>
    bool holds() const {
        return engine.typeOf(this) != Type::Nil &&
               engine.canConvert(engine.typeOf(this), typeFor<Value>);
    }

    template <typename Value>
    Value as() const {
        if (!holds<Value>()) {
            throw std::invalid_argument("a value is missing, or has the wrong type");
        }
        const auto convert = [&](void* value) { engine.fromVariant(typeFor<Value>)(value, this); };
        if constexpr (std::is_trivially_destructible_v<Value>) {
            Value value{};
            convert(&value);
            return value;
        } else {
            return Value(MadeBy{convert});
        }
    }

    /// Calls a method of the value by name.
    Variant call(const char* method, std::initializer_list<Variant> arguments = {}) const;
    /// Returns an entry of a dictionary.
    Variant operator[](const char* key) const { return call("get", {key}); }
    /// Returns the items of an array.
    std::vector<Variant> items() const;

private:
    /// All zero is the value null.
    std::array<std::uint64_t, 3> bytes_{};
};

Dictionary dictionaryOf(std::initializer_list<std::pair<const char*, Variant>> entries);

/// Returns an array with the result of `convert` for each item.
template <typename Item, typename Convert = std::identity>
Array arrayOf(std::span<Item> items, Convert convert = {}) {
    Array array;
    const Variant shared(array);
    for (const Item& item : items) {
        shared.call("push_back", {convert(item)});
    }
    return array;
}

} // namespace upstage::godot
