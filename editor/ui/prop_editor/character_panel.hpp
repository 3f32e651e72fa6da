#pragma once

#include "ui/prop_editor/character_tool.hpp"
#include "ui/prop_editor/mode_panel.hpp"

namespace upstage::prop_editor {

/// Sets the height of the test character and tells how it sorts with the prop.
class CharacterPanel : public ModePanel {
public:
    CharacterPanel(PropSession& session, PreviewLevel& preview);

    PropTool& tool() override { return tool_; }

private:
    CharacterTool tool_;
};

} // namespace upstage::prop_editor
