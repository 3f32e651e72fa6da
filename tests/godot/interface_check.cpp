// Compiles only if the extension's declarations agree with the header that Godot writes.
#include "interface.hpp"

#include <gdextension_interface.h>

#include <cstddef>

using namespace upstage::godot;

#define SAME_SIZE(ours, theirs) static_assert(sizeof(ours) == sizeof(GDExtension##theirs))
#define SAME_PLACE(ours, field, theirs, theirField)                                                \
    static_assert(offsetof(ours, field) == offsetof(GDExtension##theirs, theirField))
#define SAME_VALUE(ours, theirs) static_assert(static_cast<int>(ours) == GDEXTENSION_##theirs)

SAME_SIZE(Type, VariantType);
SAME_SIZE(bool, Bool);
SAME_SIZE(CallError, CallError);
SAME_SIZE(Initialization, Initialization);
SAME_SIZE(PropertyInfo, PropertyInfo);
SAME_SIZE(MethodInfo, ClassMethodInfo);
SAME_SIZE(ClassInfo, ClassCreationInfo5);

SAME_PLACE(Initialization, begin, Initialization, initialize);
SAME_PLACE(PropertyInfo, className, PropertyInfo, class_name);
SAME_PLACE(PropertyInfo, usage, PropertyInfo, usage);
SAME_PLACE(MethodInfo, call, ClassMethodInfo, call_func);
SAME_PLACE(MethodInfo, typedCall, ClassMethodInfo, ptrcall_func);
SAME_PLACE(MethodInfo, hasResult, ClassMethodInfo, has_return_value);
SAME_PLACE(MethodInfo, argumentCount, ClassMethodInfo, argument_count);
SAME_PLACE(MethodInfo, argumentMetadata, ClassMethodInfo, arguments_metadata);
SAME_PLACE(ClassInfo, isExposed, ClassCreationInfo5, is_exposed);
SAME_PLACE(ClassInfo, create, ClassCreationInfo5, create_instance_func);
SAME_PLACE(ClassInfo, destroy, ClassCreationInfo5, free_instance_func);

SAME_VALUE(Initialization::sceneLevel, INITIALIZATION_SCENE);
SAME_VALUE(CallError::Kind::TooMany, CALL_ERROR_TOO_MANY_ARGUMENTS);
SAME_VALUE(CallError::Kind::TooFew, CALL_ERROR_TOO_FEW_ARGUMENTS);
SAME_VALUE(Type::Bool, VARIANT_TYPE_BOOL);
SAME_VALUE(Type::Int, VARIANT_TYPE_INT);
SAME_VALUE(Type::Float, VARIANT_TYPE_FLOAT);
SAME_VALUE(Type::String, VARIANT_TYPE_STRING);
SAME_VALUE(Type::Vector2, VARIANT_TYPE_VECTOR2);
SAME_VALUE(Type::Rect2i, VARIANT_TYPE_RECT2I);
SAME_VALUE(Type::Vector3i, VARIANT_TYPE_VECTOR3I);
SAME_VALUE(Type::StringName, VARIANT_TYPE_STRING_NAME);
SAME_VALUE(Type::Rid, VARIANT_TYPE_RID);
SAME_VALUE(Type::Dictionary, VARIANT_TYPE_DICTIONARY);
SAME_VALUE(Type::Array, VARIANT_TYPE_ARRAY);
SAME_VALUE(Type::PackedByteArray, VARIANT_TYPE_PACKED_BYTE_ARRAY);
SAME_VALUE(Type::PackedInt32Array, VARIANT_TYPE_PACKED_INT32_ARRAY);
