#include "ui/prop_editor/part_panel.hpp"

#include "model/piece_edits.hpp"
#include "model/shape_edits.hpp"

#include <QComboBox>
#include <QListWidget>

namespace upstage::prop_editor {

PartPanel::PartPanel(PropSession& session, PreviewLevel& preview)
    : ModePanel(session), tool_(session, preview) {
    const auto part = [&session] { return session.current().part; };
    QListWidget* parts = form().list(
        tr("Parts"), [this] { return partNames(); }, part,
        [&session](int index) { session.setCurrent(&CurrentItems::part, index); });
    parts->setFixedHeight(fontMetrics().height() * 8);
    addWideField("parts", parts);
    QLineEdit* partNameField = form().text(
        tr("Name"), [&session] { return pieceName(session.part()); },
        [&session, part](const QString& name) {
            session.change(tr("Rename Part"),
                           [&](Prop& prop) { renamePart(prop, part(), name.trimmed()); });
        });
    addField("partName", partNameField);
    QSpinBox* partBaseField = form().number(
        tr("Base height"), -sortcore::maxExtent, sortcore::maxExtent,
        [&session] { return session.shape().min.y; },
        [&session](int base) {
            session.changeShape(
                tr("Change Shape"), [&](const ShapeSpec& shape) { return withBase(shape, base); },
                "base");
        });
    addField("partBase", partBaseField);
    QComboBox* followsField = form().choice(
        tr("Sorts"),
        [this] {
            QStringList choices{tr("By its own shape")};
            for (const QString& leader : leaders()) {
                choices << tr("With %1").arg(leader);
            }
            return choices;
        },
        [this, &session] {
            return static_cast<int>(leaders().indexOf(session.part().follows)) + 1;
        },
        [this, &session, part](int choice) {
            session.change(tr("Change How a Part Sorts"), [&](Prop& prop) {
                setLeader(prop, part(), leaders().value(choice - 1));
            });
        });
    addField("follows", followsField);
    addButtons({{"removePart", tr("Remove Part"),
                 [&session, part] {
                     session.change(tr("Remove Part"),
                                    [&](Prop& prop) { removePart(prop, part()); });
                 },
                 [&session] { return session.prop().parts.size() > 1; }}});
    addNote([] {
        return tr("To let objects pass under a roof or a treetop, cut it out and give it a base "
                  "height. To draw a hand over a held object, cut it out and sort it with the "
                  "body.\n\nRemoving a part that was cut out puts its pixels back.");
    });
}

QStringList PartPanel::leaders() const {
    QStringList names;
    for (const PropPart& part : session().prop().parts) {
        if (part.follows.isEmpty() && &part != &session().part()) {
            names << part.name;
        }
    }
    return names;
}

} // namespace upstage::prop_editor
