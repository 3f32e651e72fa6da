#include "pile_table.hpp"

#include <utility>

namespace sortcore::detail {
namespace {

/// The table then takes 32 MB.
constexpr std::size_t maxPileRows = 4096;

} // namespace

void PileTable::add(std::uint32_t node) {
    if (rowOf(node) != noRow || (freeRows_.empty() && rowCount_ == maxPileRows)) {
        return;
    }
    if (freeRows_.empty()) {
        entries_.resize(entries_.size() + rowCount_);
        freeRows_.reserve(maxPileRows);
        freeRows_.push_back(rowCount_++);
    }
    rowOfNode_.resize(std::max<std::size_t>(rowOfNode_.size(), node + 1), noRow);
    rowOfNode_[node] = freeRows_.back();
    freeRows_.pop_back();
}

void PileTable::release(std::uint32_t node) {
    const std::uint16_t row = std::exchange(rowOfNode_[node], noRow);
    for (std::size_t other = 0; other < rowCount_; ++other) {
        if (other != row) {
            entryOf(row, other) = {};
        }
    }
    freeRows_.push_back(row);
}

} // namespace sortcore::detail
