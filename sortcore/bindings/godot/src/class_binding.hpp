#pragma once

#include "values.hpp"

#include <exception>

// Offers a C++ class to GDScript.
namespace upstage::godot {

/// Turns a function `Result (Class&, Parameters...)` without state into a method's two callbacks.
template <typename Lambda, typename Signature = decltype(&Lambda::operator())>
struct MethodCalls;

template <typename Lambda, typename Result, typename Class, typename... Parameters>
struct MethodCalls<Lambda, Result (Lambda::*)(Class&, Parameters...) const> {
    static constexpr std::array<Type, sizeof...(Parameters)> types{
        typeFor<std::decay_t<Parameters>>...};
    static constexpr Type resultType = typeFor<Result>;

    static void call(void* /*userData*/, void* instance, Arguments arguments, std::int64_t count,
                     void* result, CallError* error) {
        constexpr auto wanted = static_cast<std::int32_t>(types.size());
        *error = {};
        if (count != wanted) {
            *error = {count > wanted ? CallError::Kind::TooMany : CallError::Kind::TooFew, 0,
                      wanted};
            return;
        }
        run<Variant>(instance, result, [&]<typename Value>(std::size_t index) {
            return static_cast<const Variant*>(arguments[index])->as<Value>();
        });
    }

    static void typedCall(void* /*userData*/, void* instance, Arguments arguments, void* result) {
        run<Result>(instance, result, [&]<typename Value>(std::size_t index) -> const Value& {
            return *static_cast<const Value*>(arguments[index]);
        });
    }

private:
    /// No exception may reach the engine.
    template <typename Stored, typename Read>
    static void run(void* instance, void* result, Read read) {
        const auto invoke = [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            return Lambda{}(*static_cast<Class*>(instance),
                            read.template operator()<std::decay_t<Parameters>>(Index)...);
        };
        try {
            if constexpr (std::is_void_v<Result>) {
                invoke(std::index_sequence_for<Parameters...>());
            } else {
                *static_cast<Stored*>(result) = invoke(std::index_sequence_for<Parameters...>());
            }
        } catch (const std::exception& failure) {
            engine.printError(failure.what(), Class::className, "Upstage", 0, false);
        }
    }
};

/// Registers `Class` as a reference-counted class of the name `Class::className`.
template <typename Class>
class ClassBinding {
public:
    explicit ClassBinding(void* library) : library_(library) {
        const ClassInfo info{.isExposed = true, .create = create, .destroy = destroy};
        const StringName parent = nameOf(parentName);
        engine.registerClass(library_, &name_, &parent, &info);
    }

    /// Adds a method. `names` has its own name, and then those of its parameters.
    template <typename Lambda>
    void add(std::array<const char*, 1 + MethodCalls<Lambda>::types.size()> names,
             Lambda /*body*/) {
        using Calls = MethodCalls<Lambda>;
        constexpr std::uint32_t usualUsage = 6;
        constexpr std::uint32_t usualFlags = 1;
        const StringName noClass;
        const String noHint;
        std::array<StringName, names.size()> godotNames;
        std::array<PropertyInfo, names.size()> infos{};
        for (std::size_t index = 0; index < names.size(); ++index) {
            godotNames[index] = nameOf(names[index]);
            const Type type = index == 0 ? Calls::resultType : Calls::types[index - 1];
            infos[index] = {type, &godotNames[index], &noClass, 0, &noHint, usualUsage};
        }
        const std::array<std::int32_t, names.size()> noMetadata{};
        const MethodInfo info{.name = godotNames.data(),
                              .call = Calls::call,
                              .typedCall = Calls::typedCall,
                              .flags = usualFlags,
                              .hasResult = Calls::resultType != Type::Nil,
                              .result = infos.data(),
                              .argumentCount = Calls::types.size(),
                              .arguments = infos.data() + 1,
                              .argumentMetadata = noMetadata.data()};
        engine.registerMethod(library_, &name_, &info);
    }

private:
    static constexpr const char* parentName = "RefCounted";

    /// The class has no use for the notification that follows construction.
    static void* create(void* /*userData*/, bool /*notify*/) {
        const StringName parent = nameOf(parentName);
        const StringName name = nameOf(Class::className);
        void* object = engine.makeObject(&parent);
        engine.setInstance(object, &name, new Class());
        return object;
    }

    static void destroy(void* /*userData*/, void* instance) {
        delete static_cast<Class*>(instance);
    }

    void* library_;
    StringName name_ = nameOf(Class::className);
};

} // namespace upstage::godot
