#pragma once

#include "ui/prop_editor/cut_tool.hpp"
#include "ui/prop_editor/mode_panel.hpp"

namespace upstage::prop_editor {

/// Lists and edits the parts of a prop.
class PartPanel : public ModePanel {
public:
    PartPanel(PropSession& session, PreviewLevel& preview);

    PropTool& tool() override { return tool_; }

private:
    /// Returns the parts that the current part can sort with.
    QStringList leaders() const;

    CutTool tool_;
};

} // namespace upstage::prop_editor
