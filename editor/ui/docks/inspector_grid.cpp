// The inspector's rows for a tile grid. The Layer page and the Level page both use them.

#include "ui/docks/inspector.hpp"

#include "model/tile_grid.hpp"

namespace upstage {

void Inspector::addGridRows(const std::function<const TileGrid*()>& get,
                            const Form::Setter<TileGrid>& set) {
    using Kind = TileGrid::Kind;
    Form& form = *form_;
    const auto change = [=](auto assign) {
        return [=](auto value) {
            TileGrid grid = *get();
            assign(grid, value);
            if (grid.isUpright()) {
                set(grid);
            }
        };
    };
    const auto exists = [=] { return get() != nullptr; };
    form.addRow(
        tr("Grid"),
        {form.choice(
            tr("Grid"),
            [] {
                return QStringList{tr("Orthogonal"), tr("Isometric"), tr("Staggered"),
                                   tr("Hexagonal"), tr("Oblique")};
            },
            [=] { return static_cast<int>(get()->kind); }, change([](TileGrid& grid, int index) {
                grid.kind = static_cast<Kind>(index);
                grid.side = grid.kind != Kind::Hexagonal ? 0
                            : grid.side > 0              ? grid.side
                                                         : grid.size.height() / 2;
                grid.skew = grid.kind == Kind::Oblique
                                ? QPoint(std::min(grid.size.width() / 2, maxSkew), 0)
                                : QPoint();
            }))},
        exists);
    form.addRow(tr("Cell"),
                {form.number(
                     tr("Cell width"), 1, maxCellSize, [=] { return get()->size.width(); },
                     change([](TileGrid& grid, int width) { grid.size.setWidth(width); })),
                 form.number(
                     tr("Cell height"), 1, maxCellSize, [=] { return get()->size.height(); },
                     change([](TileGrid& grid, int height) { grid.size.setHeight(height); }))},
                exists);
    form.addRow(tr("Shift"),
                {form.check(
                     tr("Columns"), [=] { return get()->staggerColumns; },
                     change([](TileGrid& grid, bool on) { grid.staggerColumns = on; })),
                 form.check(
                     tr("Even"), [=] { return get()->staggerEven; },
                     change([](TileGrid& grid, bool on) { grid.staggerEven = on; }))},
                [=] {
                    return exists() &&
                           (get()->kind == Kind::Staggered || get()->kind == Kind::Hexagonal);
                });
    form.addRow(tr("Skew"),
                {form.number(
                     tr("Skew of the rows"), -maxSkew, maxSkew, [=] { return get()->skew.x(); },
                     change([](TileGrid& grid, int x) { grid.skew.setX(x); })),
                 form.number(
                     tr("Skew of the columns"), -maxSkew, maxSkew, [=] { return get()->skew.y(); },
                     change([](TileGrid& grid, int y) { grid.skew.setY(y); }))},
                [=] { return exists() && get()->kind == Kind::Oblique; });
    form.addRow(tr("Side"),
                {form.number(
                    tr("Side of a hexagon"), 0, maxCellSize, [=] { return get()->side; },
                    change([](TileGrid& grid, int side) { grid.side = side; }))},
                [=] { return exists() && get()->kind == Kind::Hexagonal; });
    form.addRow(
        tr("Order"),
        {form.choice(
            tr("Render order"),
            [] {
                return QStringList{tr("Right, then down"), tr("Right, then up"),
                                   tr("Left, then down"), tr("Left, then up")};
            },
            [=] { return static_cast<int>(get()->order); }, change([](TileGrid& grid, int index) {
                grid.order = static_cast<TileGrid::Order>(index);
            }))},
        exists);
}

} // namespace upstage
