#pragma once

#include "ui/prop_editor/mode_panel.hpp"
#include "ui/prop_editor/origin_tool.hpp"

namespace upstage::prop_editor {

/// Edits the origin and the reference point as numbers.
class OriginPanel : public ModePanel {
public:
    OriginPanel(PropSession& session, PreviewLevel& preview);

    PropTool& tool() override { return tool_; }

private:
    void addOrigin();
    void addReference();

    OriginTool tool_;
};

} // namespace upstage::prop_editor
