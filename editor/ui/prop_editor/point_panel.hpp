#pragma once

#include "ui/prop_editor/panel.hpp"
#include "ui/prop_editor/point_tool.hpp"

namespace upstage::prop_editor {

/// The origin and the reference point as numbers.
class PointPanel : public Panel {
public:
    PointPanel(Session& session, Preview& preview);

    Tool& tool() override { return tool_; }

private:
    void addOrigin();
    void addReference();

    PointTool tool_;
};

} // namespace upstage::prop_editor
