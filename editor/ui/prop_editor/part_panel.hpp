#pragma once

#include "ui/prop_editor/cut_tool.hpp"
#include "ui/prop_editor/panel.hpp"

namespace upstage::prop_editor {

/// The parts of a prop.
class PartPanel : public Panel {
public:
    PartPanel(Session& session, Preview& preview);

    Tool& tool() override { return tool_; }

private:
    /// The parts that the one in focus may follow.
    QStringList leaders() const;

    CutTool tool_;
};

} // namespace upstage::prop_editor
