#pragma once

#include "ui/prop_editor/mode_panel.hpp"
#include "ui/prop_editor/shape_tool.hpp"

namespace upstage::prop_editor {

/// Edits the kind, size and position of a part's shape.
class ShapePanel : public ModePanel {
public:
    ShapePanel(PropSession& session, PreviewLevel& preview);

    PropTool& tool() override { return tool_; }

private:
    void addRole();
    void addKindButtons();
    void addSizes();
    void addPosition();
    void addDetails();
    QSpinBox* addShapeNumber(const char* name, const QString& label, int low, int high,
                             const std::function<int(const ShapeSpec&)>& get,
                             const std::function<void(ShapeSpec&, int)>& set,
                             Form::Condition shown = {});

    ShapeTool tool_;
};

} // namespace upstage::prop_editor
