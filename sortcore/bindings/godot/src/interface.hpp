#pragma once

#include <array>
#include <cstdint>

// Declares the part of Godot's C interface that the extension uses, so that it builds without
// Godot. `./dev test godot` compares these declarations with the header that Godot writes.
namespace upstage::godot {

enum class Type : std::int32_t {
    Nil = 0,
    Bool = 1,
    Int = 2,
    Float = 3,
    String = 4,
    Vector2 = 5,
    Rect2i = 8,
    Vector3i = 10,
    StringName = 21,
    Rid = 23,
    Dictionary = 27,
    Array = 28,
    PackedByteArray = 29,
    PackedInt32Array = 30,
};

struct CallError {
    enum class Kind : std::int32_t { None = 0, TooMany = 3, TooFew = 4 };
    Kind kind = Kind::None;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct Initialization {
    /// Classes can be registered from this level on.
    static constexpr std::int32_t sceneLevel = 2;
    std::int32_t firstLevel;
    void* userData;
    void (*begin)(void* userData, std::int32_t level);
    void (*end)(void* userData, std::int32_t level);
};

struct PropertyInfo {
    Type type;
    const void* name;
    const void* className;
    std::uint32_t hint;
    const void* hintText;
    std::uint32_t usage;
};

using Arguments = const void* const*;

struct MethodInfo {
    const void* name;
    void* userData;
    /// Untyped scripts call this one, with variants.
    void (*call)(void* userData, void* instance, Arguments, std::int64_t count, void* result,
                 CallError*);
    /// Typed scripts call this one, with plain values.
    void (*typedCall)(void* userData, void* instance, Arguments, void* result);
    std::uint32_t flags;
    bool hasResult;
    const PropertyInfo* result;
    std::int32_t resultMetadata;
    std::uint32_t argumentCount;
    const PropertyInfo* arguments;
    const std::int32_t* argumentMetadata;
    std::uint32_t defaultCount;
    void** defaults;
};

struct ClassInfo {
    bool isVirtual, isAbstract, isExposed, isRuntime;
    const void* iconPath;
    std::array<void*, 11> propertyAndNotificationHooks;
    void* (*create)(void* userData, bool notify);
    void (*destroy)(void* userData, void* instance);
    std::array<void*, 4> reloadAndVirtualHooks;
    void* userData;
};

using Function = void (*)();
using FindFunction = Function (*)(const char* name);

/// The engine's functions. The constructor says what Godot calls each.
struct Interface {
    Interface() = default;
    explicit Interface(FindFunction find);

    using Convert = void (*)(void* to, const void* from);
    using Construct = void (*)(void* value, Arguments);
    using Destroy = void (*)(void* value);

    Construct (*constructorOf)(Type, std::int32_t index){};
    Destroy (*destructorOf)(Type){};
    Convert (*toVariant)(Type){};
    Convert (*fromVariant)(Type){};
    bool (*canConvert)(Type from, Type to){};
    Type (*typeOf)(const void* variant){};
    Convert copyVariant{};
    Destroy destroyVariant{};
    void (*callVariant)(void* variant, const void* method, Arguments, std::int64_t count,
                        void* result, CallError*){};
    void (*makeString)(void* string, const char* utf8){};
    void (*makeStringName)(void* name, const char* utf8){};
    std::int64_t (*stringToUtf8)(const void* string, char* utf8, std::int64_t room){};
    const std::uint8_t* (*byteAt)(const void* array, std::int64_t index){};
    const std::int32_t* (*int32At)(const void* array, std::int64_t index){};

    void* (*singleton)(const void* name){};
    void* (*objectWithId)(std::uint64_t id){};
    const void* (*findMethod)(const void* className, const void* name, std::int64_t hash){};
    void (*callMethod)(const void* method, void* object, Arguments, void* result){};
    void* (*makeObject)(const void* className){};
    void (*setInstance)(void* object, const void* className, void* instance){};
    void (*registerClass)(void* library, const void* name, const void* parent, const ClassInfo*){};
    void (*registerMethod)(void* library, const void* className, const MethodInfo*){};
    void (*unregisterClass)(void* library, const void* name){};
    void (*printError)(const char* text, const char* function, const char* file, std::int32_t line,
                       bool notifyEditor){};
};

/// Godot's callbacks carry no context, so the functions are global. The entry point sets them once.
extern Interface engine;

} // namespace upstage::godot
