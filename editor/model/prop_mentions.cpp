#include "model/prop_mentions.hpp"

#include "model/object_transform.hpp"

namespace upstage {

Edits followAnimationName(const Document& document, const QString& reference, const QString& before,
                          const QString& after) {
    edit::ChangeObjects change;
    for (const Layer& layer : document.level().layers) {
        for (const Object& object : layer.objects) {
            if (baseOf(object.prop) == reference && object.animation == before) {
                change.objects.emplace_back(object).animation = after;
            }
        }
    }
    return {std::move(change)};
}

Edits followSocketName(const Document& document, const QString& reference, const QString& before,
                       const QString& after) {
    edit::ChangeObjects change;
    for (const Layer& layer : document.level().layers) {
        for (const Object& object : layer.objects) {
            const Object* holder = object.heldBy ? document.object(object.heldBy->holder) : nullptr;
            if (holder != nullptr && baseOf(holder->prop) == reference &&
                object.heldBy->socket == before) {
                change.objects.emplace_back(object).heldBy->socket = after;
            }
        }
    }
    return {std::move(change)};
}

} // namespace upstage
