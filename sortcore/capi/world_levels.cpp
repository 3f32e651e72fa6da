#include "world.hpp"

#include "checks.hpp"
#include "export_reader.hpp"
#include "failure.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

// These functions load and unload the levels of a World, and keep its layers and pages.
namespace sortcore::capi {
namespace {

constexpr std::size_t maxLayers = 4096;
constexpr sortcore_page freePage{"", 0, 0};

SortMode modeOf(std::int32_t sort) {
    detail::require(sort >= SORTCORE_SORT_GRAPH && sort <= SORTCORE_SORT_FIXED,
                    "there is no such sort");
    return std::array{SortMode::Graph, SortMode::Point, SortMode::Fixed}[sort];
}

} // namespace

std::int32_t World::load(std::string_view json, Vec3 offset) {
    const std::size_t layerCount = layers_.size();
    const std::size_t groupCount = groups_.size();
    const std::size_t pageCount = pages_.size();
    LoadedLevel& level = beginLevel(offset);
    try {
        readExport(json, level, *this);
    } catch (const Failure&) {
        unload(level.number);
        layers_.resize(layerCount);
        publicLayers_.resize(layerCount);
        groups_.erase(groups_.begin() + static_cast<std::ptrdiff_t>(groupCount), groups_.end());
        pages_.resize(pageCount);
        --lastLevel_;
        throw;
    }
    listLevels();
    return level.number;
}

LoadedLevel& World::beginLevel(Vec3 offset) {
    detail::require(detail::within(offset, maxCoordinate), "the offset is outside the world");
    detail::require(levels_.size() < maxLevels, "at most 1024 levels can be loaded at once");
    std::uint32_t slot = 0;
    while (slot < bySlot_.size() && bySlot_[slot]->slot == slot) {
        ++slot;
    }
    // The count of its ground tiles is not known yet, so it takes the widest gap of numbers.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> taken{{maxObjects, maxObjects}};
    for (const LoadedLevel& other : levels_) {
        taken.emplace_back(other.firstTile, other.endTile);
    }
    std::ranges::sort(taken);
    std::pair<std::uint32_t, std::uint32_t> widest;
    for (std::uint32_t start = 0; const auto& [first, end] : taken) {
        if (first > start && first - start > widest.second - widest.first) {
            widest = {start, first};
        }
        start = std::max(start, end);
    }
    const std::uint32_t generation = generationAfter(firstGeneration_ + lastLevel_);
    levels_.push_back(
        {++lastLevel_, slot, offset, generation, widest.first, widest.first, widest.second});
    listLevels();
    return levels_.back();
}

void World::unload(std::int32_t level) {
    const LoadedLevel* gone = &levelOf(level);
    for (std::uint32_t index = 0; index < objects_.size(); ++index) {
        if (objects_[index].spec.level == gone) {
            removeObject(index);
        }
    }
    unloaded_.splice(unloaded_.end(), levels_,
                     std::ranges::find(levels_, level, &LoadedLevel::number));
    unloaded_.back().layers.clear();
    freeUnusedLevels();
    listLevels();
}

void World::freeUnusedLevels() {
    unloaded_.remove_if([&](const LoadedLevel& level) {
        if (level.catalogue.hasUsers()) {
            return false;
        }
        for (const std::int32_t page : level.pages) {
            pages_[page] = freePage;
        }
        return true;
    });
}

/// Updates what is derived from the list of levels.
void World::listLevels() {
    bySlot_.clear();
    markers_.clear();
    groundTileEnd_ = 0;
    for (LoadedLevel& level : levels_) {
        bySlot_.push_back(&level);
        markers_.insert(markers_.end(), level.markers.begin(), level.markers.end());
        groundTileEnd_ = std::max(groundTileEnd_, level.endTile);
    }
    std::ranges::sort(bySlot_, {}, &LoadedLevel::slot);
    updateCutting();
}

void World::setCutting(bool cutting) {
    cutting_ = cutting;
    updateCutting();
}

void World::updateCutting() {
    const bool cutting = cutting_.value_or(std::ranges::any_of(levels_, &LoadedLevel::cutting));
    for (Group& group : groups_) {
        group.scene.setCutting(cutting);
    }
}

LoadedLevel& World::levelOf(std::int32_t number) {
    const auto found = std::ranges::find(levels_, number, &LoadedLevel::number);
    detail::require(found != levels_.end(), "no loaded level has that number");
    return *found;
}

sortcore_level World::level() const {
    Rect bounds;
    for (const LoadedLevel& level : levels_) {
        bounds = levels_.size() == 1 ? level.bounds : bounds.united(level.bounds);
    }
    const auto lengthOf = [](std::int64_t start, std::int64_t end) {
        return static_cast<std::int32_t>(std::min<std::int64_t>(end - start, INT32_MAX));
    };
    return {{bounds.left, bounds.top, lengthOf(bounds.left, bounds.right),
             lengthOf(bounds.top, bounds.bottom)},
            pages_.data(),
            pages_.size(),
            publicLayers_.data(),
            publicLayers_.size(),
            markers_.data(),
            markers_.size(),
            levels_.empty() ? sortcore_properties{} : levels_.front().properties};
}

std::int32_t World::addPage(const sortcore_page& page) {
    const auto index = std::ranges::find(pages_, 0, &sortcore_page::width) - pages_.begin();
    pages_.resize(std::max<std::size_t>(pages_.size(), index + 1));
    pages_[index] = page;
    return static_cast<std::int32_t>(index);
}

std::optional<std::int32_t> World::layerToJoin(const LoadedLevel& level, std::string_view name,
                                               std::int32_t sort, Tint tint,
                                               const Scrolling& scrolling) const {
    for (std::int32_t layer = 0; layer < std::ssize(layers_); ++layer) {
        if (publicLayers_[layer].name == name && publicLayers_[layer].sort == sort &&
            layers_[layer].tint == tint &&
            layers_[layer].scrolling.parallax == scrolling.parallax &&
            layers_[layer].scrolling.repeat == scrolling.repeat &&
            std::ranges::count(level.layers, layer, &LevelLayer::layer) == 0) {
            return layer;
        }
    }
    return std::nullopt;
}

std::int32_t World::addLayer(const sortcore_layer& layer, Tint tint, const Scrolling& scrolling) {
    const SortMode mode = modeOf(layer.sort);
    detail::require(layers_.size() < maxLayers, "there can be at most 4096 layers");
    if (layers_.empty() || mode == SortMode::Fixed || layer.sort != publicLayers_.back().sort) {
        groups_.push_back({Scene({mode}), {}, static_cast<std::int32_t>(layers_.size())});
        groups_.back().scene.rememberSides(true);
        updateCutting();
    }
    layers_.push_back(
        {groups_.size() - 1, tint,
         std::uint64_t{layers_.size()} << layerShift | std::uint64_t{maxLevels} << slotShift,
         scrolling});
    publicLayers_.push_back(layer);
    return static_cast<std::int32_t>(layers_.size() - 1);
}

void World::showLayer(std::int32_t layer, bool visible, float opacity) {
    requireLayer(layer);
    detail::require(opacity >= 0 && opacity <= 1, "an opacity must be from 0 to 1");
    publicLayers_[layer].visible = visible;
    publicLayers_[layer].opacity = opacity;
}

sortcore_scrolling World::scrolling(std::int32_t layer) const {
    requireLayer(layer);
    const Scrolling& own = layers_[layer].scrolling;
    const Vec2 shift = camera_ ? own.shiftAt(*camera_) : Vec2{};
    return {own.parallax.x / double{parallaxUnit},
            own.parallax.y / double{parallaxUnit},
            {own.repeat.x, own.repeat.y},
            {shift.x, shift.y}};
}

void World::requireLayer(std::int32_t layer) const {
    detail::require(layer >= 0 && layer < std::ssize(layers_), "there is no layer with that index");
}

} // namespace sortcore::capi
