// The inspector's pages for the selected objects and their prop.

#include "ui/docks/inspector.hpp"

#include "model/holding.hpp"
#include "model/layer_edits.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"
#include "model/object_transform.hpp"
#include "ui/session/level_operations.hpp"

#include <QTabBar>

namespace upstage {

QString Inspector::propReference() const {
    const Stamp& brush = level()->brush();
    if (level()->selection().ids().isEmpty()) {
        return brush.empty() ? QString() : brush.begin()->second.prop;
    }
    return commonValue([](const Object& object) { return baseOf(object.prop); })
        .value_or(QString());
}

void Inspector::addObjectRows() {
    Form& form = *form_;
    const auto shown = [this] { return isShowing(Page::Object); };

    form.addRow(
        tr("Prop"),
        {form.note([this] { return propReference().isEmpty() ? tr("(mixed)") : propReference(); })},
        shown);

    QList<QWidget*> position;
    for (const auto& axis : axes) {
        const auto get = [this, axis] {
            return commonValue([&](const Object& object) {
                return placementOf(level()->document(), object).position.*axis.second;
            });
        };
        const auto set = [this, axis](int value) {
            const auto to = [&](const QString&, Vec3 at) { return at.*axis.second = value, at; };
            editSelection(
                *level(), tr("Move"),
                [&](const auto& document, const auto& ids) {
                    return moveObjects(document, ids, to);
                },
                axis.first);
        };
        position << form.number(tr(axis.first), -sortcore::maxCoordinate, sortcore::maxCoordinate,
                                get, set);
    }
    form.addRow(tr("X Y Z"), position, shown);

    const auto layerNames = [this] {
        QStringList names;
        for (const Layer& layer : level()->document().level().layers) {
            names << layer.settings.name;
        }
        return names;
    };
    form.addRow(
        tr("Layer"),
        {form.choice(
             tr("Layer"), layerNames,
             [this] {
                 return commonValue([&](const Object& object) {
                     return level()->document().locate(object.id)->layer;
                 });
             },
             [this](int layer) {
                 editSelection(*level(), tr("Move to Layer"),
                               [=](const auto& document, const auto& ids) {
                                   return moveToLayer(document, ids, layer);
                               });
             }),
         form.check(
             tr("Flip"),
             [this] { return commonValue([](const Object& object) { return object.flipX; }); },
             [this](bool flip) {
                 changeSelected(tr("Flip"), [=](Object& object) { object.flipX = flip; });
             })},
        shown);

    const auto animations = [this] {
        QStringList names{tr("(the prop's default)")};
        const Prop* prop = level()->document().prop(propReference());
        for (const Animation& animation :
             prop != nullptr ? prop->animations : std::vector<Animation>()) {
            names << animation.name;
        }
        return names;
    };
    form.addRow(tr("Animation"),
                {form.choice(
                    tr("Animation"), animations,
                    [=, this] {
                        return commonValue([names = animations()](const Object& object) {
                            return static_cast<int>(object.animation.isEmpty()
                                                        ? 0
                                                        : names.indexOf(object.animation, 1));
                        });
                    },
                    [=, this](int index) {
                        changeSelected(tr("Change Animation"),
                                       [name = index == 0 ? QString() : animations()[index]](
                                           Object& object) { object.animation = name; });
                    })},
                [=] { return shown() && animations().size() > 1; });

    const auto holder = [this] {
        return commonValue([](const Object& object) {
                   return object.heldBy ? object.heldBy->holder : QString();
               })
            .value_or(tr("(mixed)"));
    };
    form.addRow(tr("Held by"),
                {form.note(holder),
                 form.button(tr("Let Go"),
                             [this] { editSelection(*level(), tr("Let Go"), releaseObjects); })},
                [=] { return shown() && !holder().isEmpty(); });
}

void Inspector::addPropRows() {
    Form& form = *form_;
    const auto shown = [this] { return isShowing(Page::Prop); };
    form.addRow(
        {}, {form.note([] { return tr("Select an object, or a prop in the palette."); })},
        [=, this] { return pages_->currentIndex() == static_cast<int>(Page::Prop) && !shown(); });
    const auto rename = [this](const QString& name) {
        Document& document = level()->document();
        const QString old = propReference();
        const QString renamed = setKeyOf(old) + u'/' + name;
        if (name.isEmpty() || document.prop(renamed) != nullptr) {
            emit workspace().notice(tr("A prop's name must not be empty or in use in its set."));
        } else if (document.prop(old) != nullptr &&
                   workspace().project().contains(level()->path())) {
            emit workspace().project().renameRequested(old, name);
        } else if (document.prop(old) != nullptr) {
            document.commit(tr("Rename Prop"), renameProp(document, old, name));
            level()->setBrush(QStringList{renamed});
        }
    };
    form.addRow(tr("Name"),
                {form.text(
                     tr("Prop name"), [this] { return propNameOf(propReference()); }, rename),
                 form.button(tr("Edit…"), [this] { emit propOpened(propReference()); })},
                shown);
    form.addRow({}, {form.note([] { return tr("Defaults for all objects of this prop:"); })},
                shown);
}

} // namespace upstage
