#include "values.hpp"

namespace upstage::godot {
namespace {

std::size_t sizeOf(const Variant& array) {
    return static_cast<std::size_t>(array.call("size").as<std::int64_t>());
}

} // namespace

String stringOf(const char* utf8) {
    return String(MadeBy{[&](void* string) { engine.makeString(string, utf8); }});
}

StringName nameOf(const char* utf8) {
    return StringName(MadeBy{[&](void* name) { engine.makeStringName(name, utf8); }});
}

std::string textOf(const String& string) {
    std::string text(static_cast<std::size_t>(engine.stringToUtf8(&string, nullptr, 0)), '\0');
    engine.stringToUtf8(&string, text.data(), std::ssize(text));
    return text;
}

std::span<const std::uint8_t> itemsOf(const PackedByteArray& array) {
    const std::size_t size = sizeOf(array);
    return {size > 0 ? engine.byteAt(&array, 0) : nullptr, size};
}

std::span<const std::int32_t> itemsOf(const PackedInt32Array& array) {
    const std::size_t size = sizeOf(array);
    return {size > 0 ? engine.int32At(&array, 0) : nullptr, size};
}

Variant Variant::call(const char* method, std::initializer_list<Variant> arguments) const {
    std::vector<const void*> pointers;
    pointers.reserve(arguments.size());
    for (const Variant& argument : arguments) {
        pointers.push_back(&argument);
    }
    const StringName name = nameOf(method);
    // A copy of an array, a dictionary or an object refers to the same one.
    Variant self = *this;
    Variant result;
    CallError error;
    engine.callVariant(&self, &name, pointers.data(), std::ssize(pointers), &result, &error);
    if (error.kind != CallError::Kind::None) {
        throw std::invalid_argument(std::string("a value does not take the call ") + method);
    }
    return result;
}

std::vector<Variant> Variant::items() const {
    std::vector<Variant> items(sizeOf(*this));
    for (std::int64_t index = 0; index < std::ssize(items); ++index) {
        items[index] = call("get", {index});
    }
    return items;
}

Dictionary dictionaryOf(std::initializer_list<std::pair<const char*, Variant>> entries) {
    Dictionary dictionary;
    const Variant shared(dictionary);
    for (const auto& [key, value] : entries) {
        shared.call("set", {key, value});
    }
    return dictionary;
}

} // namespace upstage::godot
