#pragma once

#include "ui/prop_editor/mode_panel.hpp"
#include "ui/prop_editor/socket_tool.hpp"

namespace upstage::prop_editor {

/// Edits the sockets of a prop, and the stated order for the current facing and frame.
class SocketPanel : public ModePanel {
public:
    SocketPanel(PropSession& session, PreviewLevel& preview);

    PropTool& tool() override { return tool_; }

private:
    void addSockets();
    void addFields();
    void addPartner(PreviewLevel& preview);
    void addTakenPart(PreviewLevel& preview);
    void addOrder();
    bool hasSocket() const { return !session().prop().sockets.empty(); }
    PropSocket socket() const;
    Vec3 socketAt() const;
    QStringList order() const;
    int chosenRow() const;
    void moveChosen(int rows);

    SocketTool tool_;
    /// The name of the part or socket that is selected in the order list.
    QString chosen_;
};

} // namespace upstage::prop_editor
