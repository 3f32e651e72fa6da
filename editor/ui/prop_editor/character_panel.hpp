#pragma once

#include "ui/prop_editor/character_tool.hpp"
#include "ui/prop_editor/mode_panel.hpp"

namespace upstage::prop_editor {

/// The size of the test figure, and how it sorts where it stands.
class CharacterPanel : public ModePanel {
public:
    CharacterPanel(PropSession& session, PreviewLevel& preview);

    PropTool& tool() override { return tool_; }

private:
    CharacterTool tool_;
};

} // namespace upstage::prop_editor
