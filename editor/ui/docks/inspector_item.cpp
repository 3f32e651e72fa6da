// The inspector's rows for what objects and markers share, for markers, and for how objects are
// arranged.
#include "ui/docks/inspector.hpp"

#include "model/kinds.hpp"
#include "model/marker_edits.hpp"
#include "model/marker_geometry.hpp"
#include "model/object_edits.hpp"
#include "model/object_transform.hpp"
#include "model/prefabs.hpp"
#include "model/properties.hpp"
#include "ui/session/level_operations.hpp"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>

namespace upstage {

void Inspector::addIdentityRows() {
    Form& form = *form_;
    const auto count = [this] { return shownItems().size(); };
    form.addRow({}, {form.note([] { return tr("Select an object or a marker to see it here."); })},
                [=, this] {
                    return pages_->currentIndex() == static_cast<int>(Page::Object) && count() == 0;
                });
    form.addRow({}, {form.note([=, this] {
                    return (level()->selection().markers().isEmpty() ? tr("%1 objects")
                                                                     : tr("%1 selected"))
                        .arg(count());
                })},
                [=] { return count() > 1; });
    const auto rename = [=, this](const QString& id) {
        Document& document = level()->document();
        if (id.isEmpty() || document.layerOf(id) || document.hasId(id)) {
            emit workspace().notice(tr("An id must not be empty or in use."));
        } else if (count() == 1) {
            document.commit(tr("Rename"), renameObject(document, shownItems().front(), id));
            level()->selection().select({id});
        }
    };
    form.addRow(tr("Id"),
                {form.text(
                    tr("Id"), [this] { return shownItems().front(); }, rename)},
                [=] { return count() == 1; });

    // The first name is empty, and stands for no kind.
    const auto kindNames = [this] {
        QStringList names{QString()};
        const bool forMarkers = level()->selection().ids().isEmpty();
        for (const ItemKind& kind : offeredKinds(level()->document().level().settings,
                                                 workspace().projectKindsFor(*level()))) {
            if (kind.shape.has_value() == forMarkers) {
                names << kind.name;
            }
        }
        return names;
    };
    const auto commonKind = [=, this]() -> std::optional<int> {
        QSet<const ItemKind*> kinds;
        for (const QString& id : shownItems()) {
            kinds.insert(kindOf(level()->document(), id));
        }
        if (kinds.size() != 1) {
            return std::nullopt;
        }
        return *kinds.begin() != nullptr
                   ? static_cast<int>(kindNames().indexOf((*kinds.begin())->name))
                   : 0;
    };
    const auto setKind = [=, this](int index) {
        Document& document = level()->document();
        const auto value = index > 0 ? std::optional(Json(kindNames()[index])) : std::nullopt;
        document.commit(
            tr("Change Kind"),
            adoptKinds(document, workspace().projectKindsFor(*level())) +
                changeProperties(document, shownItems(), [&](Json::Members& properties) {
                    upstage::setProperty(properties, kindProperty, value);
                }));
    };
    form.addRow(tr("Kind"),
                {form.choice(
                    tr("Kind"), [=] { return QStringList{tr("(none)")} + kindNames().mid(1); },
                    commonKind, setKind)},
                [=] { return count() > 0 && kindNames().size() > 1; });
}

void Inspector::addMarkerRows() {
    Form& form = *form_;
    const auto shown = [this] {
        return shownItems().size() == 1 && level()->selection().ids().isEmpty();
    };
    const auto marker = [this] {
        return level()->document().marker(level()->selection().markers().front());
    };
    const auto side = [&](const QString& name, int low, double (QRectF::*get)() const,
                          void (QRectF::*set)(double)) {
        return form.number(
            name, low, sortcore::maxCoordinate,
            [=] { return qRound((marker()->points.boundingRect().*get)()); },
            [=, this](int value) {
                level()->document().commit(
                    tr("Move Marker"),
                    changeMarkers(level()->document(), level()->selection().markers(),
                                  [&](Marker& changed) {
                                      QRectF bounds = changed.points.boundingRect();
                                      (bounds.*set)(value);
                                      changed.points = fittedInto(changed.points, bounds);
                                  }),
                    name + marker()->id);
            });
    };
    form.addRow(tr("Left, top"),
                {side(tr("Marker left"), -sortcore::maxCoordinate, &QRectF::x, &QRectF::moveLeft),
                 side(tr("Marker top"), -sortcore::maxCoordinate, &QRectF::y, &QRectF::moveTop)},
                shown);
    form.addRow(tr("Size"),
                {side(tr("Marker width"), 1, &QRectF::width, &QRectF::setWidth),
                 side(tr("Marker height"), 1, &QRectF::height, &QRectF::setHeight)},
                [=] { return shown() && marker()->shape != Marker::Shape::Point; });
}

void Inspector::addArrangementRows() {
    Form& form = *form_;
    const auto shown = [this] { return isShowing(Page::Object); };
    const auto field = [&](const QString& name, const QString& unit, int low, int high,
                           int& (*valueOf)(ObjectTransform&)) {
        const auto get = [=, this] {
            return commonValue([&](const Object& object) {
                ObjectTransform transform = shownTransformOf(level()->document(), object);
                return valueOf(transform);
            });
        };
        const auto set = [=, this](int value) {
            editSelection(
                *level(), tr("Turn or Scale"),
                [&](const Document& document, const QStringList& ids) {
                    return transformObjects(document, ids, [&](ObjectTransform& transform) {
                        valueOf(transform) = value;
                    });
                },
                name);
        };
        QSpinBox* box = form.number(name, low, high, get, set);
        box->setSuffix(unit);
        return box;
    };
    form.addRow(tr("Turn, scale"),
                {field(tr("Turn"), tr("°"), -360, 360,
                       [](ObjectTransform& one) -> int& { return one.rotation; }),
                 field(tr("Width in percent"), tr("%"), minScale, maxScale,
                       [](ObjectTransform& one) -> int& { return one.scale.rwidth(); }),
                 field(tr("Height in percent"), tr("%"), minScale, maxScale,
                       [](ObjectTransform& one) -> int& { return one.scale.rheight(); })},
                shown);
    const auto inPrefab = [this] {
        return firstInPrefab(level()->document(), level()->selection().ids());
    };
    form.addRow(tr("Prefab"), {form.note([=] { return inPrefab()->prefab; })},
                [=] { return shown() && inPrefab() != nullptr; });
}

} // namespace upstage
