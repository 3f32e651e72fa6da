#include "audit/detect/depth_image.hpp"

#include <sortcore/depth_buffer.hpp>

#include <algorithm>

namespace upstage::audit {
namespace {

void addMisfitDepths(DepthImage& depthImage, int nearZ, int farZ) {
    const sortcore::DepthRange known =
        depthImage.misfitDepths.value_or(sortcore::DepthRange{nearZ, farZ});
    depthImage.misfitDepths = {std::min(known.nearZ, nearZ), std::max(known.farZ, farZ)};
}

/// Compares where the art seems to stand with where the solid stands.
void findMisfits(DepthImage& depthImage, const sortcore::Shape& shape, bool flipX,
                 bool isOnlyPart) {
    const sortcore::Box box = shape.bounds({{}, flipX});
    const sortcore::Slice footprint = shape.slice(0);
    const int base = std::max(box.min.y, 0);
    const int width = depthImage.bounds.width();
    std::optional<int> nearestFoot;
    for (int column = 0; column < width; ++column) {
        int row = depthImage.bounds.height() - 1;
        const auto kindAt = [&]() -> std::uint8_t& {
            return depthImage.kinds[std::size_t{1} * row * width + column];
        };
        while (row >= 0 && kindAt() == 0) {
            --row;
        }
        if (row < 0) {
            continue;
        }
        const int x = depthImage.bounds.left + column;
        const int foot = -(depthImage.bounds.top + row + 1) - base;
        nearestFoot = std::min(nearestFoot.value_or(foot), foot);
        const bool withinSolid = x >= box.min.x && x < box.max.x;
        const auto own = withinSolid ? footprint.columns[flipX ? box.max.x - 1 - x : x - box.min.x]
                                     : std::nullopt;
        if (const int nearZ = own ? own->nearZ : box.min.z; foot + fitTolerance < nearZ) {
            depthImage.footInFront[column] = foot;
            addMisfitDepths(depthImage, foot, box.max.z);
        }
        if ((x < box.min.x - fitTolerance || x >= box.max.x + fitTolerance) &&
            foot <= box.max.z + fitTolerance) {
            for (; row >= 0 && kindAt() != 0; --row) {
                kindAt() |= DepthImage::outsideSolid;
            }
            addMisfitDepths(depthImage, box.min.z, box.max.z);
        }
    }
    // In a prop with several parts, another part may hide the foot, which then has no art.
    if (isOnlyPart && nearestFoot && *nearestFoot > box.min.z + fitTolerance) {
        depthImage.footBehind = nearestFoot;
        addMisfitDepths(depthImage, box.min.z, *nearestFoot);
    }
}

} // namespace

DepthImage::DepthImage(const Appearance& appearance, std::size_t part, bool flipX)
    : bounds(fromQRect(appearance.cels.front()[part].placed({{}, flipX}))),
      footInFront(bounds.width(), noFoot) {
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
    Q_ASSERT(std::ssize(kinds) == std::ptrdiff_t{bounds.width()} * bounds.height());
    // The actor walks over a shape this low, and its art is only a picture on the floor.
    if (const sortcore::Box box = shape.bounds(); box.max.y - box.min.y > fitTolerance) {
        findMisfits(*this, shape, flipX, appearance.partNames.size() == 1);
    }
}

const DepthImage& DepthImageCache::of(const std::shared_ptr<const Appearance>& appearance,
                                      std::size_t part, bool flipX) {
    std::unique_lock lock(mutex_);
    Entry& entry = entries_[{appearance.get(), part, flipX}];
    lock.unlock();
    std::call_once(entry.made, [&] {
        entry.source = appearance;
        entry.depthImage.emplace(*appearance, part, flipX);
    });
    return *entry.depthImage;
}

void DepthImageCache::prune() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.source.expired(); });
}

} // namespace upstage::audit
