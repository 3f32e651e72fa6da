// The inspector's page for the level.

#include "ui/docks/inspector.hpp"

#include "scene/painting.hpp"
#include "ui/kit/view_names.hpp"

namespace upstage {

void Inspector::addLevelRows() {
    Form& form = *form_;
    const auto shown = [this] { return isShowing(Page::Level); };
    form.addRow(
        tr("View"),
        {form.choice(
            tr("View"), viewNames, [this] { return static_cast<int>(levelSettings().view); },
            [this](int view) {
                changeLevel(tr("Change View"),
                            [=](LevelSettings& to) { to.view = static_cast<View>(view); });
            })},
        shown);
    QWidget* cutting = form.check(
        tr("Cut sprites"), [this] { return levelSettings().cutting; },
        [this](bool on) {
            changeLevel(tr("Change Cutting"), [=](LevelSettings& to) { to.cutting = on; });
        });
    cutting->setToolTip(tr("Where no order of whole sprites is right, draw a sprite in pieces"));
    form.addRow({}, {cutting}, shown);
    addGridRows([=, this] { return shown() ? &levelSettings().grid : nullptr; },
                [this](const TileGrid& grid) {
                    changeLevel(tr("Change Grid"), [&](LevelSettings& to) { to.grid = grid; });
                });
    addAreaRows(
        tr("Has bounds"), tr("Change Bounds"), QStringLiteral("%1"),
        [](auto& settings) -> auto& { return settings.bounds; });
    addAreaRows(
        tr("Has a walk area"), tr("Change Walk Area"), tr("%1 of the walk area"),
        [](auto& settings) -> auto& { return settings.walk.area; });
    addWalkLimitRow(tr("Step"), tr("The highest ledge that characters can walk up"),
                    &WalkSettings::step, 8);
    addWalkLimitRow(tr("Jump"), tr("How high characters jump"), &WalkSettings::jump, 32);
}

template <typename Area>
void Inspector::addAreaRows(const QString& name, const QString& undoText, const QString& sideName,
                            Area areaOf) {
    Form& form = *form_;
    const auto area = [=, this]() -> const std::optional<QRect>& {
        return areaOf(levelSettings());
    };
    const auto change = [=, this](const std::optional<QRect>& to) {
        changeLevel(undoText, [&](LevelSettings& settings) { areaOf(settings) = to; });
    };
    form.addRow({},
                {form.check(
                    name, [=] { return area().has_value(); },
                    [=, this](bool has) {
                        change(has ? std::optional(extentOf(level()->scene())) : std::nullopt);
                    })},
                [this] { return isShowing(Page::Level); });
    const auto side = [&](const QString& which, int low, int (QRect::*get)() const,
                          void (QRect::*set)(int)) {
        return form.number(
            sideName.arg(which), low, sortcore::maxCoordinate, [=] { return (*area().*get)(); },
            [=](int value) {
                QRect changed = *area();
                (changed.*set)(value);
                change(changed);
            });
    };
    const auto exists = [=, this] { return isShowing(Page::Level) && area(); };
    form.addRow(tr("Corner"),
                {side(tr("Left"), -sortcore::maxCoordinate, &QRect::x, &QRect::moveLeft),
                 side(tr("Top"), -sortcore::maxCoordinate, &QRect::y, &QRect::moveTop)},
                exists);
    form.addRow(tr("Size"),
                {side(tr("Width"), 1, &QRect::width, &QRect::setWidth),
                 side(tr("Height"), 1, &QRect::height, &QRect::setHeight)},
                exists);
}

void Inspector::addWalkLimitRow(const QString& name, const QString& toolTip,
                                std::optional<int> WalkSettings::*height, int defaultHeight) {
    const auto change = [=, this](std::optional<int> to) {
        changeLevel(tr("Change %1").arg(name),
                    [&](LevelSettings& settings) { settings.walk.*height = to; });
    };
    QWidget* number = form_->number(
        name, 0, maxJump, [=, this] { return levelSettings().walk.*height; }, change);
    number->setToolTip(toolTip);
    QWidget* automatic = form_->check(
        tr("Automatic"), [=, this] { return !(levelSettings().walk.*height); },
        [=](bool on) { change(on ? std::nullopt : std::optional(defaultHeight)); });
    automatic->setAccessibleName(tr("Automatic %1").arg(name));
    automatic->setToolTip(
        tr("A character can step up a quarter of its own height and jump its full height"));
    form_->addRow(name, {number, automatic}, [this] { return isShowing(Page::Level); });
}

} // namespace upstage
