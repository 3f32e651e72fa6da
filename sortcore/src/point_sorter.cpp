#include <sortcore/point_sorter.hpp>

#include "checks.hpp"
#include "ranked_list.hpp"

#include <memory>
#include <optional>
#include <span>

namespace sortcore {

PointSorter::PointSorter() : list_(std::make_unique<detail::RankedList>()) {}
PointSorter::PointSorter(PointSorter&& other) noexcept = default;
PointSorter& PointSorter::operator=(PointSorter&& other) noexcept = default;
PointSorter::~PointSorter() = default;

void PointSorter::assign(std::span<const Vec3> points) {
    list_->clear();
    list_->reserve(points.size());
    inserted_ = 0;
    for (Id id = 0; id < points.size(); ++id) {
        list_->set(id, {detail::pointKey(points[id]), inserted_++});
    }
}

void PointSorter::insert(Id id, Vec3 point) {
    detail::require(id != detail::none && !list_->contains(id), "the id is already in use");
    list_->set(id, {detail::pointKey(point), inserted_++});
}

void PointSorter::move(Id id, Vec3 point) {
    requirePresent(id);
    list_->set(id, {detail::pointKey(point), list_->rankOf(id).tie});
}

void PointSorter::set(Id id, Vec3 point, std::uint64_t tie) {
    detail::require(id != detail::none, "the id is too large");
    list_->set(id, {detail::pointKey(point), tie});
}

void PointSorter::remove(Id id) {
    requirePresent(id);
    list_->erase(id);
}

std::optional<PointSorter::Depth> PointSorter::find(Id id) const {
    if (!list_->contains(id)) {
        return std::nullopt;
    }
    const Vec3 point = detail::pointOfKey(list_->rankOf(id).key);
    return Depth{point.y, point.z};
}

std::size_t PointSorter::size() const {
    return list_->size();
}

std::span<const PointSorter::Id> PointSorter::order() {
    return list_->order();
}

void PointSorter::requirePresent(Id id) const {
    detail::require(list_->contains(id), "no point has this id");
}

} // namespace sortcore
