#include "ui/prop_editor/shape_panel.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QSpinBox>
#include <QToolButton>

namespace upstage::prop_editor {
namespace {

struct FormChoice {
    ShapeForm form;
    const char* icon;
    QString text;
};

std::vector<FormChoice> formChoices() {
    return {{ShapeForm::Box, "prop-box", ModePanel::tr("Box")},
            {ShapeForm::IsometricBox, "shapes", ModePanel::tr("Isometric")},
            {ShapeForm::ObliqueBox, "prop-oblique", ModePanel::tr("Oblique")},
            {ShapeForm::Cylinder, "prop-cylinder", ModePanel::tr("Cylinder")},
            {ShapeForm::Ramp, "prop-ramp", ModePanel::tr("Ramp")},
            {ShapeForm::Stairs, "prop-stairs", ModePanel::tr("Stairs")},
            {ShapeForm::Polygon, "prop-polygon", ModePanel::tr("Polygon")},
            {ShapeForm::Card, "prop-card", ModePanel::tr("Card")},
            {ShapeForm::Flat, "prop-flat", ModePanel::tr("Flat")}};
}

bool isOneOf(const ShapeSpec& shape, std::initializer_list<ShapeSpec::Kind> kinds) {
    return std::ranges::find(kinds, shape.kind) != kinds.end();
}

} // namespace

ShapePanel::ShapePanel(PropSession& session, PreviewLevel& preview)
    : ModePanel(session), tool_(session, preview) {
    addRole();
    addPartChoice();
    QCheckBox* ownShape = form().check(
        tr("This animation has its own shape"), [&session] { return session.hasPoseShape(); },
        [&session](bool own) { session.setHasPoseShape(own); });
    addWideField("poseShape", ownShape, [&session] { return session.animation() != nullptr; });
    addButtons({{"fit", tr("Fit Shape"), [&session] { session.fitShape(); }},
                {"clearShape", tr("Clear"),
                 [&session] {
                     session.change(tr("Clear Shape"), [&](Prop& prop) {
                         session.clearShapeIn(prop);
                         if (PropPart& part = prop.parts[session.current().part]; !part.shape) {
                             part.reference = {};
                         }
                     });
                 },
                 [&session] { return session.hasShape(); }}});
    addKindButtons();
    addNote([&session] {
        if (!session.hasShape()) {
            return tr("This part has no shape, so it sorts as an upright card.");
        }
        return formOf(session.shape()) == ShapeForm::Heightmap
                   ? tr("This is a heightmap. Paint it in the Heights mode.")
                   : QString();
    });
    addSizes();
    addDetails();
    addPosition();
    // This comes last, so that the fields stay where they are when it appears.
    addNote([&session] {
        const std::optional<int> confidence = session.prop().confidence;
        return confidence ? tr("The fitter is %1% sure of this shape.").arg(*confidence)
                          : QString();
    })->setObjectName("confidence");
}

void ShapePanel::addRole() {
    QComboBox* role = form().choice(
        tr("Role"),
        [] {
            return QStringList{tr("Scenery"), tr("Character"), tr("Effect"), tr("Shadow")};
        },
        [this] { return static_cast<int>(session().prop().role); },
        [this](int index) {
            session().change(tr("Change Role"),
                             [&](Prop& prop) { prop.role = static_cast<Role>(index); });
        });
    role->setToolTip(
        tr("Characters sort by their feet and pass through each other. An effect sorts "
           "by a point. A shadow lies on what is below it."));
    addField("role", role);
    QCheckBox* solid = form().check(
        tr("Solid"), [this] { return session().prop().solid; },
        [this](bool blocks) {
            session().change(tr("Change Solid"), [&](Prop& prop) { prop.solid = blocks; });
        });
    solid->setToolTip(tr("Turn it off for grass, smoke and curtains, which block nobody."));
    addWideField("solid", solid, [this] {
        return session().prop().role == Role::Scenery || session().prop().role == Role::Character;
    });
}

void ShapePanel::addKindButtons() {
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    std::vector<std::pair<QToolButton*, ShapeForm>> choices;
    for (const FormChoice& choice : formChoices()) {
        QToolButton* button = iconButton(choice.icon, choice.text);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / 3, grid->count() % 3);
        connect(button, &QToolButton::clicked, this, [this, wanted = choice.form] {
            session().changeShape(tr("Change Kind of Shape"),
                                  [&](const ShapeSpec& shape) { return withForm(shape, wanted); });
            form().refresh();
        });
        choices.emplace_back(button, choice.form);
    }
    addWideField("kinds", form().custom(buttons, tr("Kind of shape"), [this, choices] {
        for (const auto& [button, kind] : choices) {
            button->setChecked(session().hasShape() && formOf(session().shape()) == kind);
        }
    }));
}

void ShapePanel::addSizes() {
    using enum ShapeSpec::Kind;
    const auto addSize = [this](const char* name, const QString& label, int Vec3::*axis) {
        addShapeNumber(
            name, label, 0, axis == &Vec3::y ? sortcore::maxHeight : sortcore::maxExtent,
            [axis](const ShapeSpec& shape) { return shape.size.*axis; },
            [axis](ShapeSpec& shape, int value) { shape.size.*axis = value; },
            [this, axis] {
                const ShapeSpec::Kind kind = session().shape().kind;
                return kind != Heightmap && (kind != Polygon || axis == &Vec3::y);
            });
    };
    addSize("width", tr("Width"), &Vec3::x);
    addSize("height", tr("Height"), &Vec3::y);
    addSize("depth", tr("Depth"), &Vec3::z);
}

void ShapePanel::addPosition() {
    constexpr int limit = sortcore::maxExtent;
    addShapeNumber(
        "left", tr("Left x"), -limit, limit,
        [](const ShapeSpec& shape) { return boundingBox(shape).min.x; },
        [](ShapeSpec& shape, int x) {
            shape = movedShape(shape, {x - boundingBox(shape).min.x, 0, 0});
        });
    addShapeNumber(
        "near", tr("Near z"), -limit, limit,
        [](const ShapeSpec& shape) { return boundingBox(shape).min.z; },
        [](ShapeSpec& shape, int z) {
            shape = movedShape(shape, {0, 0, z - boundingBox(shape).min.z});
        });
    addShapeNumber(
        "base", tr("Base height"), -limit, limit,
        [](const ShapeSpec& shape) { return shape.min.y; },
        [](ShapeSpec& shape, int base) { shape = withBase(shape, base); })
        ->setToolTip(tr("The height of the shape's bottom above the ground. The shape stays "
                        "aligned with its art."));
}

void ShapePanel::addDetails() {
    using enum ShapeSpec::Kind;
    constexpr int limit = sortcore::maxExtent;
    addShapeNumber(
        "skew", tr("Skew"), -limit, limit, [](const ShapeSpec& shape) { return shape.skew; },
        [](ShapeSpec& shape, int skew) { shape.skew = skew; },
        [this] {
            return isOneOf(session().shape(), {IsometricBox, ObliqueBox});
        });
    addShapeNumber(
        "steps", tr("Steps"), 1, limit, [](const ShapeSpec& shape) { return shape.steps; },
        [](ShapeSpec& shape, int steps) { shape.steps = steps; },
        [this] { return session().shape().kind == Stairs; });
    QComboBox* rises = form().choice(
        tr("Rises"),
        [] {
            return QStringList{tr("Away"), tr("Toward"), tr("To the left"), tr("To the right")};
        },
        [this] { return static_cast<int>(session().shape().rises); },
        [this](int direction) {
            session().changeShape(tr("Change Shape"), [direction](ShapeSpec shape) {
                shape.rises = static_cast<ShapeSpec::Direction>(direction);
                return shape;
            });
        });
    addField("rises", rises, [this] { return isOneOf(session().shape(), {Ramp, Stairs}); });
}

QSpinBox* ShapePanel::addShapeNumber(const char* name, const QString& label, int low, int high,
                                     const std::function<int(const ShapeSpec&)>& get,
                                     const std::function<void(ShapeSpec&, int)>& set,
                                     Form::Condition shown) {
    QSpinBox* box = form().number(
        label, low, high, [this, get] { return get(session().shape()); },
        [this, name, set](int value) {
            const auto change = [&](ShapeSpec shape) {
                set(shape, value);
                return shape;
            };
            session().changeShape(tr("Change Shape"), change, name);
        });
    addField(name, box, std::move(shown));
    return box;
}

} // namespace upstage::prop_editor
