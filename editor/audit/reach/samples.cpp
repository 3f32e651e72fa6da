#include "audit/reach/samples.hpp"

#include <algorithm>
#include <cstdlib>

namespace upstage::audit {

void forEachSample(const ReachableHeights& heights, const QRect& area, int stride,
                   const std::function<void(const Sample&)>& visit) {
    Q_ASSERT(stride >= 1);
    // The samples are used again for each block, so that their lists keep their memory.
    std::vector<Sample> samples;
    std::ptrdiff_t count = 0;
    const auto add = [&](QPoint point, HeightRange range, const QRect& block) {
        auto sample =
            std::find_if(samples.begin(), samples.begin() + count, [&](const Sample& one) {
                return std::abs(one.range.floor - range.floor) < stride;
            });
        if (sample == samples.begin() + count) {
            samples.resize(std::max<std::size_t>(samples.size(), count + 1));
            sample = samples.begin() + count++;
            sample->point = point;
            sample->range = range;
            sample->block = block;
            sample->floors.clear();
        }
        sample->floors.push_back({point.x(), range.floor, point.y()});
    };
    for (int top = area.top(); top <= area.bottom(); top += stride) {
        for (int left = area.left(); left <= area.right(); left += stride) {
            const QRect block(QPoint(left, top), QPoint(std::min(left + stride - 1, area.right()),
                                                        std::min(top + stride - 1, area.bottom())));
            count = 0;
            for (int z = top; z <= block.bottom(); ++z) {
                for (int x = left; x <= block.right(); ++x) {
                    for (const HeightRange range : heights.rangesAt({x, z})) {
                        add({x, z}, range, block);
                    }
                }
            }
            std::for_each(samples.begin(), samples.begin() + count, std::cref(visit));
        }
    }
}

} // namespace upstage::audit
