#pragma once

#include "ui/prop_editor/height_tool.hpp"
#include "ui/prop_editor/mode_panel.hpp"

namespace upstage::prop_editor {

/// Sets up the height brush, and loads and saves heightmap files.
class HeightPanel : public ModePanel {
public:
    HeightPanel(PropSession& session, PreviewLevel& preview);

    PropTool& tool() override { return tool_; }

private:
    void addBrushButtons();
    void load(const QString& path);
    void save(const QString& path);

    HeightTool tool_;
};

} // namespace upstage::prop_editor
