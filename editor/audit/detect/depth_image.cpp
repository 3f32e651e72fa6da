#include "audit/detect/depth_image.hpp"

#include <sortcore/depth_buffer.hpp>

namespace upstage::audit {
namespace {

void noteFault(Relief& relief, int nearZ, int farZ) {
    const sortcore::DepthRange known = relief.faulty.value_or(sortcore::DepthRange{nearZ, farZ});
    relief.faulty = {std::min(known.nearZ, nearZ), std::max(known.farZ, farZ)};
}

/// Compares where the art seems to stand with where the solid does.
void findFaults(Relief& relief, const sortcore::Shape& shape, bool flipX, bool whole) {
    const sortcore::Box box = shape.bounds({{}, flipX});
    const sortcore::Slice footprint = shape.slice(0);
    const int base = std::max(box.min.y, 0);
    const int width = relief.bounds.width();
    std::optional<int> nearestFoot;
    for (int column = 0; column < width; ++column) {
        int row = relief.bounds.height() - 1;
        const auto kindAt = [&]() -> std::uint8_t& {
            return relief.kinds[std::size_t{1} * row * width + column];
        };
        while (row >= 0 && kindAt() == 0) {
            --row;
        }
        if (row < 0) {
            continue;
        }
        const int x = relief.bounds.left + column;
        const int foot = -(relief.bounds.top + row + 1) - base;
        nearestFoot = std::min(nearestFoot.value_or(foot), foot);
        const bool over = x >= box.min.x && x < box.max.x;
        const auto own =
            over ? footprint.columns[flipX ? box.max.x - 1 - x : x - box.min.x] : std::nullopt;
        if (const int nearZ = own ? own->nearZ : box.min.z; foot + fitTolerance < nearZ) {
            relief.footBefore[column] = foot;
            noteFault(relief, foot, box.max.z);
        }
        if ((x < box.min.x - fitTolerance || x >= box.max.x + fitTolerance) &&
            foot <= box.max.z + fitTolerance) {
            for (; row >= 0 && kindAt() != 0; --row) {
                kindAt() |= Relief::loose;
            }
            noteFault(relief, box.min.z, box.max.z);
        }
    }
    // One part of several may have its foot hidden by another, and no art for it.
    if (whole && nearestFoot && *nearestFoot > box.min.z + fitTolerance) {
        relief.footBehind = nearestFoot;
        noteFault(relief, box.min.z, *nearestFoot);
    }
}

} // namespace

Relief::Relief(const Appearance& appearance, std::size_t part, bool flipX)
    : bounds(fromQRect(appearance.cels.front()[part].placed({{}, flipX}))),
      footBefore(bounds.width(), noFoot) {
    const sortcore::Shape& shape = appearance.look.parts()[part].shape;
    const QImage& image = appearance.cels.front()[part].facing(flipX);
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const auto depth = surfaceDepth(shape, {{}, flipX}, {bounds.left + x, bounds.top + y});
            kinds.push_back(qAlpha(row[x]) < 128 ? 0 : depth ? opaque | solid : opaque);
            depths.push_back(depth.value_or(0));
        }
    }
    // What is no higher than the tolerance is walked over, and its art is a picture on the floor.
    if (const sortcore::Box box = shape.bounds(); box.max.y - box.min.y > fitTolerance) {
        findFaults(*this, shape, flipX, appearance.partNames.size() == 1);
    }
}

const Relief& Reliefs::of(const std::shared_ptr<const Appearance>& appearance, std::size_t part,
                          bool flipX) {
    std::unique_lock lock(mutex_);
    Entry& entry = entries_[{appearance.get(), part, flipX}];
    lock.unlock();
    std::call_once(entry.made, [&] {
        entry.source = appearance;
        entry.relief.emplace(*appearance, part, flipX);
    });
    return *entry.relief;
}

void Reliefs::prune() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.source.expired(); });
}

} // namespace upstage::audit
