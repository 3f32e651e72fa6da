#pragma once

#include "ui/prop_editor/figure_tool.hpp"
#include "ui/prop_editor/panel.hpp"

namespace upstage::prop_editor {

/// The size of the test figure, and how it sorts where it stands.
class FigurePanel : public Panel {
public:
    FigurePanel(Session& session, Preview& preview);

    Tool& tool() override { return tool_; }

private:
    FigureTool tool_;
};

} // namespace upstage::prop_editor
