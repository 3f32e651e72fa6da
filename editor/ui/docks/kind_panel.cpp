#include "ui/docks/kind_panel.hpp"

#include "model/kinds.hpp"
#include "ui/kit/icons.hpp"

namespace upstage {

KindPanel::KindPanel(Workspace& workspace) : PickList(workspace, tr("Kinds of marker"), {}, 22) {
    connect(&workspace.project(), &ProjectSession::changed, this, [this] { refreshSoon(); });
}

void KindPanel::attach() {
    if (level() != nullptr) {
        const auto soon = [this] { refreshSoon(); };
        follow(level()->document().history(), &QUndoStack::indexChanged, soon);
        follow(*level(), &OpenLevel::brushChanged, soon);
    }
}

void KindPanel::refresh() {
    if (level() == nullptr) {
        showRows({}, -1);
        return;
    }
    kinds_ = {ItemKind()};
    std::vector<Row> rows{{tr("Plain marker"), icon("marker-point")}};
    for (ItemKind kind : offeredKinds(level()->document().level().settings,
                                      workspace().projectKindsFor(*level()))) {
        if (kind.shape) {
            kinds_.push_back(kind);
            // The colours are made for the canvas, and are too pale for a light list.
            kind.colour = QColor(kind.colour)
                              .darker(palette().base().color().lightness() > 128 ? 150 : 100)
                              .rgb();
            rows.push_back({kind.name, iconOf(kind)});
        }
    }
    showRows(std::move(rows),
             static_cast<int>(indexByName(kinds_, level()->picks().kind).value_or(0)));
}

void KindPanel::pick(int row) {
    const ItemKind kind = kinds_[row];
    level()->changePicks([&](ToolPicks& picks) { picks.kind = kind.name; });
    workspace().changeOptions([&](ViewOptions& options) {
        options.tool = ToolKind::Marker;
        options.markerShape = kind.shape.value_or(options.markerShape);
        options.markers = true;
    });
}

} // namespace upstage
