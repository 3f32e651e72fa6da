#include "audit/input/poses.hpp"

#include <algorithm>

namespace upstage::audit {

QStringList posesOf(const Document& document, const Object& object) {
    const Prop* prop = document.prop(object.prop);
    if (prop == nullptr || prop->animations.empty()) {
        return {};
    }
    using Shapes = std::map<QString, ShapeSpec>;
    const auto shapesOf = [&](const QString& name) {
        const Animation* animation = prop->played(name);
        return animation != nullptr ? animation->shapes : Shapes();
    };
    QStringList names{QString()};
    for (const Animation& animation : prop->animations) {
        names << animation.name;
    }
    std::vector<Shapes> known{shapesOf(object.animation)};
    QStringList poses;
    for (const QString& name : std::as_const(names)) {
        if (Shapes shapes = shapesOf(name); std::ranges::find(known, shapes) == known.end()) {
            known.push_back(std::move(shapes));
            poses << name;
        }
    }
    return poses;
}

std::shared_ptr<const Appearance> posedAppearance(LevelScene& scene, const Item& item,
                                                  const std::optional<QString>& pose) {
    const Document& document = scene.document();
    const Object* object = pose && !item.id.isEmpty() ? document.object(item.id) : nullptr;
    if (object == nullptr || !posesOf(document, *object).contains(*pose)) {
        return item.appearance;
    }
    const auto posed =
        scene.appearances().get(object->prop, *pose, document.layer(item.layer).settings.tint);
    // A placeholder has other parts and sockets.
    return posed->partNames == item.appearance->partNames ? posed : item.appearance;
}

} // namespace upstage::audit
