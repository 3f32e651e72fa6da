#pragma once

#include "ui/docks/pick_list.hpp"

namespace upstage {

/// Lists the kinds of marker. Picking one chooses the tool that draws it.
class KindPanel : public PickList {
    Q_OBJECT

public:
    explicit KindPanel(Workspace& workspace);

protected:
    void attach() override;
    void refresh() override;
    void pick(int row) override;

private:
    /// The first is the plain marker, which has no name.
    std::vector<ItemKind> kinds_;
};

} // namespace upstage
