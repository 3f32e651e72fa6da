#include <sortcore/scene.hpp>

#include "checks.hpp"
#include "scene_state.hpp"
#include "scene_validator.hpp"

#include <sortcore/graph_view.hpp>

#include <boost/range/iterator_range_core.hpp>

#include <memory>
#include <span>
#include <vector>

namespace sortcore {

Scene::Scene(SceneOptions options) : state_(std::make_unique<detail::SceneState>(options)) {}
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::reserve(std::size_t objects) {
    state_->reserve(objects);
}

Handle Scene::add(const Look& look, const Placement& placement) {
    return state_->objects().add(look, placement);
}

void Scene::remove(Handle object) {
    state_->objects().remove(indexOf(object));
    state_->pins().objectRemoved(object);
}

bool Scene::contains(Handle object) const {
    return state_->objects().contains(object);
}

std::size_t Scene::size() const {
    return state_->objects().size();
}

void Scene::move(Handle object, Vec3 position) {
    state_->objects().move(indexOf(object), position);
}

void Scene::teleport(Handle object, Vec3 position) {
    move(object, position);
    state_->sideMemory().forget(object.index);
}

void Scene::flip(Handle object, bool flipX) {
    state_->objects().flip(indexOf(object), flipX);
}

void Scene::setLook(Handle object, const Look& look) {
    state_->objects().setLook(indexOf(object), look);
    state_->markFrameChanged();
}

void Scene::setFrame(Handle object, std::size_t frame) {
    state_->objects().setFrame(indexOf(object), frame);
    state_->markFrameChanged();
}

void Scene::setListedPlace(Handle object, std::uint64_t place) {
    state_->objects().setListedPlace(indexOf(object), place);
}

void Scene::setCutting(bool cutting) {
    state_->setCutting(cutting);
}

void Scene::keepWhole(Handle object, bool whole) {
    state_->objects().keepWhole(indexOf(object), whole);
}

Placement Scene::placement(Handle object) const {
    return state_->objects().placementOf(indexOf(object));
}

Placement Scene::drawnPlacement(Handle object) const {
    return state_->drawnPlacementOf(indexOf(object));
}

void Scene::rememberSides(bool remember) {
    state_->sideMemory().setEnabled(remember && state_->mode() == SortMode::Graph);
}

void Scene::noteSides() {
    if (state_->sideMemory().isActive()) {
        state_->update();
    }
}

std::span<const Side> Scene::sides() {
    state_->update();
    return state_->sideMemory().save();
}

void Scene::restoreSides(std::span<const Side> sides) {
    for (const Side& side : sides) {
        // These throw for a sprite that does not exist.
        state_->objects().leaderOf(side.character);
        state_->objects().leaderOf(side.scenery);
    }
    state_->update();
    state_->sideMemory().restore(sides);
    state_->update();
}

void Scene::pin(Handle behind, Handle front) {
    detail::require(indexOf(behind) != indexOf(front), "an object cannot be pinned to itself");
    state_->pins().pin({behind, front});
}

void Scene::unpin(Handle behind, Handle front) {
    if (indexOf(behind) != indexOf(front)) {
        state_->pins().unpin({behind, front});
    }
}

void Scene::attach(Handle held, Handle holder, std::size_t socket) {
    state_->objects().attach(indexOf(held), indexOf(holder), socket);
}

void Scene::detach(Handle held) {
    state_->objects().detach(indexOf(held));
}

std::span<const Sprite> Scene::order() {
    return state_->order();
}

std::span<const Sprite> Scene::order(const Rect& viewport) {
    return state_->order(viewport);
}

DrawList Scene::drawList() {
    return state_->drawList();
}

DrawList Scene::drawList(const Rect& viewport) {
    return state_->drawList(viewport);
}

Explanation Scene::explain(Sprite first, Sprite second) {
    return state_->explain(first, second);
}

GraphView Scene::graph() {
    return state_->graphView();
}

GraphView Scene::graph(const Rect& viewport) {
    return state_->graphView(viewport);
}

std::vector<Edge> Scene::edges(const Rect& viewport) {
    const GraphView view = graph(viewport);
    std::vector<Edge> found;
    for (const GraphView::Vertex vertex : boost::make_iterator_range(vertices(view))) {
        for (const GraphView::Link link : boost::make_iterator_range(out_edges(vertex, view))) {
            found.push_back(view[link]);
        }
    }
    return found;
}

std::vector<ComponentId> Scene::costlyComponents() {
    return state_->costlyComponents();
}

std::vector<Cycle> Scene::cycles(ComponentId component, std::size_t limit) {
    return state_->report(component).cycles(limit);
}

std::vector<Edge> Scene::droppedEdges(ComponentId component) {
    return state_->report(component).droppedEdges();
}

std::vector<PinCycle> Scene::pinCycles() {
    return state_->pinCycles();
}

void Scene::validate() const {
    detail::validateScene(*state_);
}

std::uint32_t Scene::indexOf(Handle object) const {
    return state_->objects().indexOf(object);
}

} // namespace sortcore
