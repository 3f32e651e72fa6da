#include "import/vox/voxel_parts.hpp"

#include "import/vox/voxel_clearance.hpp"
#include "import/vox/voxel_components.hpp"

#include <deque>
#include <map>

namespace upstage::vox {
namespace {

constexpr std::size_t maxVoxelParts = 48;
/// After this many voxels have been searched, the remaining fragments are not cut further.
constexpr double maxSearched = 1 << 26;

enum class Role : std::uint8_t { Floor, Support, Roof };
constexpr std::array roleNames{"floor", "support", "roof"};

struct Fragment {
    Grid voxels;
    Role role = Role::Support;
};

Extent sliceOf(Extent extent, int axis, int from, int to) {
    extent.min[axis] = from;
    extent.max[axis] = to;
    return extent;
}

/// Moves the connected component of `seed` out of `rest`. Voxels that touch only at an edge or a
/// corner count as connected.
Grid takeConnected(Grid& rest, Point seed) {
    std::vector<Point> found;
    Extent extent;
    removeComponent(rest, seed, Connectivity::FacesEdgesAndCorners, [&](Point p) {
        found.push_back(p);
        extent.include(p);
    });
    Grid fragment(extent);
    for (const Point p : found) {
        fragment.set(p, 1);
    }
    return fragment;
}

Grid cropped(const Grid& grid, const Extent& area) {
    Extent extent;
    area.forEach([&](Point p) {
        if (grid.at(p) != 0) {
            extent.include(p);
        }
    });
    Grid result(extent);
    extent.forEach([&](Point p) { result.set(p, grid.at(p)); });
    return result;
}

/// Adds each connected component in `area` as a fragment. If there are more than `limit`, it adds
/// them as one.
void addFragments(std::vector<Fragment>& fragments, const Grid& grid, const Extent& area, Role role,
                  std::size_t limit) {
    Grid rest = cropped(grid, area);
    std::vector<Fragment> found;
    rest.extent().forEach([&](Point p) {
        if (rest.at(p) != 0 && found.size() <= limit) {
            found.push_back({takeConnected(rest, p), role});
        }
    });
    if (found.size() > limit) {
        fragments.push_back({cropped(grid, area), role});
    } else {
        std::ranges::move(found, std::back_inserter(fragments));
    }
}

struct Corner {
    int axis = 0;
    int at = 0;
    int change = 0;
};

/// Returns the upright plane at which the cross-section changes most, such as where two walls meet.
Corner sharpestCorner(const Grid& grid) {
    const Extent& extent = grid.extent();
    Corner best;
    for (int axis = 0; axis < 2; ++axis) {
        for (int at = extent.min[axis] + 1; at < extent.max[axis]; ++at) {
            int change = 0;
            sliceOf(extent, axis, at, at + 1).forEach([&](Point p) {
                Point before = p;
                --before[axis];
                change += (grid.at(p) != 0) != (grid.at(before) != 0) ? 1 : 0;
            });
            best = change > best.change ? Corner{axis, at, change} : best;
        }
    }
    return best;
}

/// Returns the fragments of one cut, or nothing if the fragment sorts well without a cut.
std::vector<Fragment> cutOnce(const Fragment& fragment, int headroom, bool isWhole,
                              std::size_t limit) {
    const Grid& grid = fragment.voxels;
    const Extent& extent = grid.extent();
    std::vector<Fragment> fragments;
    if (const std::optional<Clearance> clearance = clearanceUnder(grid, headroom)) {
        const auto add = [&](int from, int to, Role role) {
            addFragments(fragments, grid, sliceOf(extent, 2, from, to), role,
                         limit - std::min(limit, fragments.size()));
        };
        add(extent.min[2], clearance->floor, Role::Floor);
        add(clearance->floor, clearance->ceiling, Role::Support);
        // The top of a support is a wall on legs, and may still need cuts at its corners.
        add(clearance->ceiling, extent.max[2], isWhole ? Role::Roof : fragment.role);
    } else if (!isWhole && fragment.role == Role::Support && hasSpaceInsideBounds(grid)) {
        const Corner corner = sharpestCorner(grid);
        const int axis = corner.axis;
        addFragments(fragments, grid, sliceOf(extent, axis, extent.min[axis], corner.at),
                     fragment.role, limit);
        addFragments(fragments, grid, sliceOf(extent, axis, corner.at, extent.max[axis]),
                     fragment.role, limit);
    }
    return fragments;
}

Division divisionInto(const std::vector<Fragment>& fragments, const Extent& whole) {
    // The owner of a voxel is stored in one byte.
    static_assert(maxVoxelParts < 256);
    Q_ASSERT(fragments.size() <= maxVoxelParts);
    Division division{{}, Grid(whole)};
    std::map<Role, int> counts;
    for (const Fragment& fragment : fragments) {
        QString name = QString::fromLatin1(roleNames[static_cast<std::size_t>(fragment.role)]);
        if (const int number = ++counts[fragment.role]; number > 1) {
            name += u'-' + QString::number(number);
        }
        division.parts.push_back(
            {fragments.size() > 1 ? name : QString(), fragment.voxels.extent()});
        fragment.voxels.extent().forEach([&](Point p) {
            if (fragment.voxels.at(p) != 0) {
                division.owners.set(p, static_cast<std::uint8_t>(division.parts.size()));
            }
        });
    }
    return division;
}

} // namespace

Division undivided(const Grid& model) {
    return divisionInto({{model}}, model.extent());
}

Division divided(const Grid& model) {
    // Voxels have no real size, so a character's height is estimated from the model's height.
    const int headroom = std::max(4, model.extent().length(2) / 5);
    std::deque<Fragment> waiting{{model}};
    std::vector<Fragment> done;
    double searched = 0;
    while (!waiting.empty()) {
        Fragment fragment = std::move(waiting.front());
        waiting.pop_front();
        const std::size_t limit = maxVoxelParts - waiting.size() - done.size();
        std::vector<Fragment> smaller;
        if (searched < maxSearched) {
            smaller = cutOnce(fragment, headroom, searched == 0, limit);
        }
        searched += fragment.voxels.extent().volume();
        if (smaller.size() < 2 || smaller.size() > limit) {
            done.push_back(std::move(fragment));
        } else {
            std::ranges::move(smaller, std::back_inserter(waiting));
        }
    }
    std::ranges::stable_sort(done, {}, &Fragment::role);
    return divisionInto(done, model.extent());
}

} // namespace upstage::vox
