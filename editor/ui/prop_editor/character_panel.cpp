#include "ui/prop_editor/character_panel.hpp"

#include <QLabel>

namespace upstage::prop_editor {

CharacterPanel::CharacterPanel(PropSession& session, PreviewLevel& preview)
    : ModePanel(session), tool_(session, preview) {
    QSpinBox* heightField = form().number(
        tr("Character height"), 8, 512, [&preview] { return preview.characterHeight(); },
        [&session, &preview](int height) {
            preview.setCharacterHeight(height);
            emit session.changed();
        });
    addField("characterHeight", heightField);
    form().addHeading(tr("The character is"));
    addNote([this] { return tool_.describeOrder(); })->setObjectName("characterOrder");
}

} // namespace upstage::prop_editor
