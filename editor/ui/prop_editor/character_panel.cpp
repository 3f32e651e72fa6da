#include "ui/prop_editor/character_panel.hpp"

#include <QLabel>

namespace upstage::prop_editor {

CharacterPanel::CharacterPanel(PropSession& session, PreviewLevel& preview)
    : ModePanel(session), tool_(session, preview) {
    QSpinBox* figureHeightField = form().number(
        tr("Figure's height"), 8, 512, [&preview] { return preview.figureHeight(); },
        [&session, &preview](int height) {
            preview.setFigureHeight(height);
            emit session.changed();
        });
    addField("figureHeight", figureHeightField);
    form().addHeading(tr("The figure is"));
    addNote([this] { return tool_.verdict(); })->setObjectName("verdict");
}

} // namespace upstage::prop_editor
