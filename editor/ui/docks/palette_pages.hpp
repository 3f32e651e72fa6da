#pragma once

#include "ui/docks/level_panel.hpp"

class QTabWidget;

namespace upstage {

/// The Props dock: a page for each kind of thing that can be put down. A page shows only if the
/// level has a use for it, and a tool brings its own page forward.
class PalettePages : public LevelPanel {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Props, Sheet, Terrain, Prefabs, Markers };

    /// It takes ownership of `props`, which is the first page.
    PalettePages(Workspace& workspace, LevelPanel& props);

    LevelPanel& page(Page which);
    void showPage(Page which);

protected:
    void attach() override;
    void refresh() override;

private:
    void followProps();
    void followTool();

    QTabWidget* tabs_;
    LevelPanel* random_;
    ToolKind tool_ = ToolKind::Select;
    /// The number of tiles on the level's largest sheet.
    std::size_t largestSheet_ = 0;
};

} // namespace upstage
