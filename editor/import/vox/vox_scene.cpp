#include "import/vox/vox_scene.hpp"

#include <QObject>

namespace upstage::vox {
namespace {

constexpr std::size_t maxGraphDepth = 256;
/// Groups that share children can multiply the visits even without a cycle.
constexpr std::size_t maxVisits = 200'000;

Transform combined(const Transform& outer, const Transform& inner) {
    Transform result{.move = outer.turned(inner.move)};
    for (int axis = 0; axis < 3; ++axis) {
        result.axes[axis] = inner.axes[outer.axes[axis]];
        result.signs[axis] = outer.signs[axis] * inner.signs[outer.axes[axis]];
        result.move[axis] += outer.move[axis];
    }
    return result;
}

/// Expands the scene graph into a tree. Unlike a graph search, it visits a shared node once for
/// each path to it.
class SceneExpander {
public:
    explicit SceneExpander(const File& file) : file_(file) {}

    std::vector<Instance> instances() {
        visit(0, file_.nodes.begin()->second.offset, {});
        return std::move(instances_);
    }

private:
    void visit(int id, qsizetype namedAt, Instance state) {
        const auto found = file_.nodes.find(id);
        if (found == file_.nodes.end()) {
            file_.fail(namedAt, QObject::tr("the scene has no node %1").arg(id));
        }
        if (std::ranges::find(path_, id) != path_.end()) {
            file_.fail(namedAt, QObject::tr("the scene goes in a circle through node %1").arg(id));
        }
        const Node& node = found->second;
        visits_ += 1 + node.models.size();
        if (path_.size() == maxGraphDepth || visits_ > maxVisits) {
            file_.fail(namedAt, QObject::tr("the scene is more than %1 nodes deep or %2 in all")
                                    .arg(maxGraphDepth)
                                    .arg(maxVisits));
        }
        state.transform = combined(state.transform, node.transform);
        state.name = node.name.isEmpty() ? state.name : node.name;
        state.hidden |= node.hidden || file_.hiddenLayers.contains(node.layer);
        for (const int model : node.models) {
            if (model < 0 || model >= std::ssize(file_.models)) {
                file_.fail(node.offset, QObject::tr("the file has no model %1").arg(model));
            }
            state.model = model;
            instances_.push_back(state);
            state.firstFrame = false;
        }
        path_.push_back(id);
        for (const int child : node.children) {
            visit(child, node.offset, state);
        }
        path_.pop_back();
    }

    const File& file_;
    std::vector<int> path_;
    std::size_t visits_ = 0;
    std::vector<Instance> instances_;
};

/// Visits each voxel at its place in the scene. A model turns around the voxel corner at half its
/// size, rounded down.
template <typename Visit>
void forEachPlaced(const File& file, std::span<const Instance> instances, Visit visit) {
    for (const Instance& instance : instances) {
        const Model& model = file.models[instance.model];
        const Transform& transform = instance.transform;
        for (const Voxel& voxel : model.voxels) {
            Point p =
                transform.turned({voxel.at[0] - model.size[0] / 2, voxel.at[1] - model.size[1] / 2,
                                  voxel.at[2] - model.size[2] / 2});
            for (int axis = 0; axis < 3; ++axis) {
                p[axis] += transform.move[axis] - (transform.signs[axis] < 0 ? 1 : 0);
            }
            visit(p, voxel.colour);
        }
    }
}

} // namespace

std::vector<Instance> instancesOf(const File& file) {
    if (!file.nodes.empty()) {
        return SceneExpander(file).instances();
    }
    std::vector<Instance> instances(file.models.size());
    for (int model = 0; model < std::ssize(instances); ++model) {
        instances[model].model = model;
    }
    return instances;
}

Extent extentOf(const File& file, std::span<const Instance> instances) {
    Extent extent;
    forEachPlaced(file, instances, [&](Point p, std::uint8_t) { extent.include(p); });
    return extent;
}

Grid gridOf(const File& file, std::span<const Instance> instances, const Extent& extent) {
    Grid grid(extent);
    forEachPlaced(file, instances, [&](Point p, std::uint8_t colour) { grid.set(p, colour); });
    return grid;
}

} // namespace upstage::vox
