#include "interface.hpp"

#include <stdexcept>
#include <string>

namespace upstage::godot {

Interface engine;

Interface::Interface(FindFunction find) {
    const auto load = [&]<typename Pointer>(Pointer& function, const char* name) {
        function = reinterpret_cast<Pointer>(find(name));
        if (function == nullptr) {
            throw std::runtime_error(std::string("Godot lacks the function ") + name);
        }
    };
    load(constructorOf, "variant_get_ptr_constructor");
    load(destructorOf, "variant_get_ptr_destructor");
    load(toVariant, "get_variant_from_type_constructor");
    load(fromVariant, "get_variant_to_type_constructor");
    load(canConvert, "variant_can_convert_strict");
    load(typeOf, "variant_get_type");
    load(copyVariant, "variant_new_copy");
    load(destroyVariant, "variant_destroy");
    load(callVariant, "variant_call");
    load(makeString, "string_new_with_utf8_chars");
    load(makeStringName, "string_name_new_with_utf8_chars");
    load(stringToUtf8, "string_to_utf8_chars");
    load(byteAt, "packed_byte_array_operator_index_const");
    load(int32At, "packed_int32_array_operator_index_const");
    load(singleton, "global_get_singleton");
    load(objectWithId, "object_get_instance_from_id");
    load(findMethod, "classdb_get_method_bind");
    load(callMethod, "object_method_bind_ptrcall");
    load(makeObject, "classdb_construct_object2");
    load(setInstance, "object_set_instance");
    load(registerClass, "classdb_register_extension_class5");
    load(registerMethod, "classdb_register_extension_class_method");
    load(unregisterClass, "classdb_unregister_extension_class");
    load(printError, "print_error");
}

} // namespace upstage::godot
