#include "ui/prop_editor/origin_panel.hpp"

#include "model/piece_edits.hpp"
#include "model/shape_edits.hpp"

namespace upstage::prop_editor {

OriginPanel::OriginPanel(PropSession& session, PreviewLevel& preview)
    : ModePanel(session), tool_(session, preview) {
    addPartChoice();
    addOrigin();
    addReference();
}

void OriginPanel::addOrigin() {
    const auto origin = [this] { return session().part().art.origin; };
    const auto moveBy = [this](QPoint distance, const QString& mergeKey) {
        session().change(
            tr("Move Origin"), [&](Prop& prop) { moveOrigin(prop, distance); }, mergeKey);
    };
    form().addHeading(tr("Origin"));
    addNote([] { return tr("This point of the image is drawn at the object's position."); });
    QSpinBox* originXField = form().number(
        tr("From the left"), -sortcore::maxArtSide, sortcore::maxArtSide,
        [origin] { return origin().x(); },
        [origin, moveBy](int x) {
            moveBy({x - origin().x(), 0}, "origin x");
        });
    addField("originX", originXField);
    QSpinBox* originYField = form().number(
        tr("From the top"), -sortcore::maxArtSide, sortcore::maxArtSide,
        [origin] { return origin().y(); },
        [origin, moveBy](int y) {
            moveBy({0, y - origin().y()}, "origin y");
        });
    addField("originY", originYField);
    addButtons({{"centreOrigin", tr("Centre on the Footprint"), [this, moveBy] {
                     const Vec3 foot = footOf(session().shape());
                     moveBy(onScreen({foot.x, session().hasShape() ? 0 : foot.y, foot.z}), {});
                 }}});
}

void OriginPanel::addReference() {
    const auto place = [this](Vec3 at, const QString& mergeKey) {
        session().change(
            tr("Move Reference Point"),
            [&](Prop& prop) { prop.parts[session().current().part].reference = at; }, mergeKey);
    };
    const auto addAxis = [&](const char* name, const QString& label, int Vec3::*axis) {
        QSpinBox* field = form().number(
            label, -sortcore::maxExtent, sortcore::maxExtent,
            [this, axis] { return session().part().reference.*axis; },
            [this, place, name, axis](int value) {
                Vec3 at = session().part().reference;
                at.*axis = value;
                place(at, name);
            });
        addField(name, field);
    };
    form().addHeading(tr("Reference point"));
    addNote([] {
        return tr(
            "Point order uses this point. Graph order uses it when the shapes do not decide.");
    });
    addAxis("referenceX", tr("x, right"), &Vec3::x);
    addAxis("referenceY", tr("y, up"), &Vec3::y);
    addAxis("referenceZ", tr("z, away"), &Vec3::z);
    addButtons({{"centreReference", tr("Centre on the Footprint"),
                 [this, place] { place(footOf(session().shape()), {}); }}});
}

} // namespace upstage::prop_editor
