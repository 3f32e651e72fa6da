#pragma once

#include "ui/prop_editor/frame_tool.hpp"
#include "ui/prop_editor/mode_panel.hpp"

namespace upstage::prop_editor {

/// Edits the animations of a prop and their frames.
class AnimationPanel : public ModePanel {
public:
    AnimationPanel(PropSession& session, PreviewLevel& preview);

    PropTool& tool() override { return tool_; }

private:
    void addAnimationFields();
    void addFrameFields();
    void askForSheet();
    bool hasAnimation() const { return session().animation() != nullptr; }
    /// Changes the current animation, if there is one.
    void change(const QString& text, const std::function<void(Prop&, Animation&)>& edit,
                const QString& mergeKey = {});

    FrameTool tool_;
};

} // namespace upstage::prop_editor
