#include "ui/docks/inspector.hpp"

#include "model/holding.hpp"
#include "model/layer_edits.hpp"
#include "model/names.hpp"
#include "model/object_edits.hpp"
#include "model/properties.hpp"
#include "ui/session/level_operations.hpp"

#include <QBoxLayout>
#include <QColorDialog>
#include <QScrollArea>
#include <QTabBar>

namespace upstage {
namespace {

using sortcore::maxCoordinate;

constexpr std::array axes{std::pair{"X", &Vec3::x}, std::pair{"Y (height)", &Vec3::y},
                          std::pair{"Z (depth)", &Vec3::z}};

} // namespace

/// What all selected objects agree on.
template <typename Read>
auto Inspector::common(Read read) const {
    std::optional<decltype(read(std::declval<const Object&>()))> agreed;
    for (const QString& id : level()->selection().ids()) {
        auto value = read(*level()->document().object(id));
        if (agreed && *agreed != value) {
            return decltype(agreed)();
        }
        agreed = std::move(value);
    }
    return agreed;
}

Inspector::Inspector(Workspace& workspace)
    : LevelPanel(workspace), pages_(new QTabBar), form_(new Form),
      properties_(new PropertyTable(
          [this](const auto& name, const auto& value) { setCustomProperty(name, value); })) {
    for (const QString& name : {tr("Object"), tr("Prop"), tr("Layer"), tr("Level")}) {
        pages_->addTab(name);
    }
    pages_->setAccessibleName(tr("Inspector page"));
    pages_->setDrawBase(false);
    connect(pages_, &QTabBar::currentChanged, this, &Inspector::refresh);
    addObjectRows();
    addPropRows();
    addLayerRows();
    addLevelRows();

    auto* page = new QWidget;
    auto* down = new QVBoxLayout(page);
    down->setContentsMargins({});
    down->addWidget(form_);
    down->addWidget(properties_, 1);
    down->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    column().addWidget(pages_);
    column().addWidget(scroll, 1);
}

void Inspector::attach() {
    if (level() == nullptr) {
        return;
    }
    const auto soon = [this] { refreshSoon(); };
    follow(level()->document(), &Document::changed, soon);
    follow(level()->selection(), &Selection::layerChanged, soon);
    follow(*level(), &OpenLevel::brushChanged, soon);
    follow(level()->selection(), &Selection::changed, [this] {
        if (!level()->selection().ids().isEmpty() &&
            pages_->currentIndex() > static_cast<int>(Page::Prop)) {
            const QSignalBlocker quiet(pages_);
            pages_->setCurrentIndex(static_cast<int>(Page::Object));
        }
        refreshSoon();
    });
}

void Inspector::refresh() {
    form_->refresh();
    const std::vector<PropertyModel::Owner> shown = owners();
    properties_->model().show(shown);
    properties_->setVisible(!shown.empty());
}

bool Inspector::showing(Page page) const {
    if (level() == nullptr || pages_->currentIndex() != static_cast<int>(page)) {
        return false;
    }
    return page == Page::Object  ? !level()->selection().ids().isEmpty()
           : page == Page::Prop  ? level()->document().prop(propReference()) != nullptr
           : page == Page::Layer ? level()->selection().layer() >= 0
                                 : true;
}

QString Inspector::propReference() const {
    const Stamp& brush = level()->brush();
    if (level()->selection().ids().isEmpty()) {
        return brush.empty() ? QString() : brush.begin()->second.prop;
    }
    return common([](const Object& object) { return object.prop; }).value_or(QString());
}

void Inspector::addObjectRows() {
    Form& form = *form_;
    const auto shown = [this] { return showing(Page::Object); };
    const auto count = [this] { return level()->selection().ids().size(); };
    form.addRow({}, {form.note([] { return tr("Select an object to see it here."); })},
                [=, this] { return pages_->currentIndex() == 0 && !shown(); });
    form.addRow({}, {form.note([=] { return tr("%1 objects").arg(count()); })},
                [=] { return shown() && count() > 1; });
    form.addRow(tr("Id"),
                {form.text(
                    tr("Id"), [this] { return level()->selection().ids().front(); },
                    [this](const QString& id) {
                        Document& document = level()->document();
                        if (id.isEmpty() || document.object(id) != nullptr) {
                            emit workspace().notice(tr("An id must not be empty or in use."));
                        } else if (level()->selection().ids().size() == 1) {
                            document.commit(
                                tr("Rename"),
                                renameObject(document, level()->selection().ids().front(), id));
                            level()->selection().select({id});
                        }
                    })},
                [=] { return shown() && count() == 1; });
    form.addRow(
        tr("Prop"),
        {form.note([this] { return propReference().isEmpty() ? tr("(mixed)") : propReference(); })},
        shown);

    QList<QWidget*> position;
    for (const auto& axis : axes) {
        const auto get = [this, axis] {
            return common([&](const Object& object) {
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
        position << form.number(tr(axis.first), -maxCoordinate, maxCoordinate, get, set);
    }
    form.addRow(tr("X Y Z"), position, shown);

    const auto layerNames = [this] {
        QStringList names;
        for (const Layer& layer : level()->document().level().layers) {
            names << layer.settings.name;
        }
        return names;
    };
    form.addRow(tr("Layer"),
                {form.choice(
                     tr("Layer"), layerNames,
                     [this] {
                         return common([&](const Object& object) {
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
                     [this] { return common([](const Object& object) { return object.flipX; }); },
                     [this](bool flip) {
                         changeSelected(tr("Flip"), [=](Object& object) { object.flipX = flip; });
                     })},
                shown);

    const auto animations = [this] {
        QStringList names{tr("(the prop's own)")};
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
                        return common([names = animations()](const Object& object) {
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
        return common([](const Object& object) {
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
    const auto shown = [this] { return showing(Page::Prop); };
    form.addRow({}, {form.note([] { return tr("Select an object, or a prop in the palette."); })},
                [=, this] { return pages_->currentIndex() == 1 && !shown(); });
    const auto rename = [this](const QString& name) {
        Document& document = level()->document();
        const QString old = propReference();
        const QString renamed = setKeyOf(old) + u'/' + name;
        if (name.isEmpty() || document.prop(renamed) != nullptr) {
            emit workspace().notice(tr("A prop's name must not be empty or in use in its set."));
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
    form.addRow({}, {form.note([] { return tr("Defaults for all of its objects:"); })}, shown);
}

void Inspector::addLayerRows() {
    Form& form = *form_;
    const auto shown = [this] { return showing(Page::Layer); };
    const auto grid = [=, this] { return shown() ? level()->tileGrid() : nullptr; };
    form.addRow(tr("Name"),
                {form.text(
                    tr("Layer name"), [this] { return currentLayer().name; },
                    [this](const QString& name) {
                        changeCurrentLayer(tr("Rename Layer"),
                                           [&](LayerSettings& layer) { layer.name = name; });
                    })},
                shown);
    const auto setTint = [this](const QColor& colour) {
        if (colour.isValid() && showing(Page::Layer)) {
            changeCurrentLayer(tr("Change Tint"),
                               [&](LayerSettings& layer) { layer.tint = colour.rgb(); });
        }
    };
    form.addRow(tr("Tint"),
                {form.text(
                     tr("Tint"), [this] { return QColor(currentLayer().tint).name(); },
                     [=, this](const QString& typed) {
                         const QString name = typed.trimmed();
                         const QColor colour =
                             name.isEmpty() ? QColor(noTint) : QColor::fromString(name);
                         if (!colour.isValid()) {
                             emit workspace().notice(tr("A tint is a colour such as #ffc080."));
                         }
                         setTint(colour);
                     }),
                 form.button(tr("Pick…"),
                             [=, this] {
                                 setTint(QColorDialog::getColor(QColor(currentLayer().tint), this,
                                                                tr("Tint of the Layer")));
                             })},
                shown);
    form.addGridRows(grid, [this](const TileGrid& changed) {
        changeCurrentLayer(tr("Change Grid"), [&](LayerSettings& layer) { layer.grid = changed; });
    });
    QList<QWidget*> offset;
    for (const auto& axis : axes) {
        offset << form.number(
            tr("Offset in %1").arg(tr(axis.first)), -maxCoordinate / 2, maxCoordinate / 2,
            [this, axis] { return currentLayer().offset.*axis.second; },
            [this, axis](int value) {
                changeCurrentLayer(tr("Move Layer"), [&](LayerSettings& layer) {
                    layer.offset.*axis.second = value;
                });
            });
    }
    form.addRow(tr("Offset"), offset, [=] { return grid() != nullptr; });
}

std::vector<PropertyModel::Owner> Inspector::owners() const {
    std::vector<PropertyModel::Owner> found;
    if (showing(Page::Object)) {
        for (const QString& id : level()->selection().ids()) {
            const Object& object = *level()->document().object(id);
            const Prop* prop = level()->document().prop(object.prop);
            found.push_back(
                {object.properties, prop != nullptr ? prop->properties : Json::Members()});
        }
    } else if (showing(Page::Prop)) {
        found.push_back({level()->document().prop(propReference())->properties});
    } else if (showing(Page::Layer) || showing(Page::Level)) {
        found.push_back(
            {showing(Page::Layer) ? currentLayer().properties : levelSettings().properties});
    }
    return found;
}

void Inspector::setCustomProperty(const QString& name, const std::optional<Json>& value) {
    const QString text = value ? tr("Set Property") : tr("Remove Property");
    const auto set = [&](auto& owner) { upstage::setProperty(owner.properties, name, value); };
    if (showing(Page::Object)) {
        changeSelected(text, set);
    } else if (showing(Page::Prop)) {
        level()->document().commit(text, changeProp(level()->document(), propReference(), set));
    } else if (showing(Page::Layer)) {
        changeCurrentLayer(text, set);
    } else if (showing(Page::Level)) {
        changeLevel(text, set);
    }
}

void Inspector::changeSelected(const QString& text, const std::function<void(Object&)>& change) {
    editSelection(*level(), text, [&](const auto& document, const auto& ids) {
        return changeObjects(document, ids, change);
    });
}

void Inspector::changeCurrentLayer(const QString& text,
                                   const std::function<void(LayerSettings&)>& change) {
    level()->document().commit(
        text, changeLayer(level()->document(), level()->selection().layer(), change));
}

void Inspector::changeLevel(const QString& text,
                            const std::function<void(LevelSettings&)>& change) {
    edit::ChangeSettings changed{levelSettings()};
    change(changed.settings);
    level()->document().commit(text, {std::move(changed)});
}

const LayerSettings& Inspector::currentLayer() const {
    return level()->document().layer(level()->selection().layer()).settings;
}

} // namespace upstage
