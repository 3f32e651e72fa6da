#include "support/town.hpp"

#include "support/solids.hpp"

#include <array>
#include <cmath>

namespace support {

using namespace sortcore;

namespace {

/// Places objects one after another, each lifted until it is clear of the earlier ones.
class TownBuilder {
public:
    TownBuilder(std::size_t count, std::size_t groundPerObject, std::uint64_t seed)
        : random_(seed) {
        town_.side = static_cast<int>(std::sqrt(static_cast<double>(count * groundPerObject)));
        columns_ = town_.side / cellSize + 1;
        cells_.resize(static_cast<std::size_t>(columns_) * columns_);
    }

    void scatter(const std::vector<Shape>& shapes, std::size_t total, int airbornePercent,
                 int highest) {
        const std::size_t firstLook = town_.looks.size();
        for (const Shape& shape : shapes) {
            town_.looks.push_back(lookOf(shape));
        }
        while (town_.objects.size() < total) {
            Town::Object object;
            object.look = firstLook + random_.below(shapes.size());
            object.placement.position = {random_.between(0, town_.side), 0,
                                         random_.between(0, town_.side)};
            object.placement.position.y =
                random_.chance(airbornePercent) ? random_.between(1, 48) : 0;
            object.placement.flipX = random_.chance(50);
            while (liftOnce(object)) {
            }
            if (object.placement.position.y <= highest) {
                forEachCell(object, [&](auto& cell) { cell.push_back(town_.objects.size()); });
                town_.objects.push_back(object);
            }
        }
    }

    Town finish() {
        random_.shuffle(town_.objects);
        return std::move(town_);
    }

private:
    static constexpr int cellSize = 96;

    const Shape& shapeOf(const Town::Object& object) const {
        return town_.looks[object.look].parts().front().shape;
    }

    template <typename Visit>
    void forEachCell(const Town::Object& object, Visit visit) {
        const Box box = shapeOf(object).bounds(object.placement);
        const auto cell = [&](int value) { return std::clamp(value / cellSize, 0, columns_ - 1); };
        for (int z = cell(box.min.z); z <= cell(box.max.z); ++z) {
            for (int x = cell(box.min.x); x <= cell(box.max.x); ++x) {
                visit(cells_[static_cast<std::size_t>(z) * columns_ + x]);
            }
        }
    }

    bool liftOnce(Town::Object& object) {
        int& y = object.placement.position.y;
        const int before = y;
        forEachCell(object, [&](const auto& cell) {
            for (const std::size_t index : cell) {
                const Town::Object& other = town_.objects[index];
                const auto tops = sharedGround(shapeOf(object), object.placement, shapeOf(other),
                                               other.placement);
                if (tops && y < tops->secondTop && other.placement.position.y < tops->firstTop) {
                    y = tops->secondTop;
                }
            }
        });
        return y != before;
    }

    Random random_;
    Town town_;
    int columns_ = 0;
    std::vector<std::vector<std::size_t>> cells_;
};

constexpr std::size_t mixedGround = 690;

std::vector<Shape> mixedShapes() {
    return {block(18, 18, 12), block(44, 26, 16),      block(14, 40, 2),        block(12, 36, 2),
            block(64, 22, 3),  cylinder(16, 24, 10),   cylinder(6, 70, 4),      stairs(32, 4, 6, 6),
            ramp(36, 24, 18),  slantedWall(30, 32, 5), isometricBox(16, 16, 16)};
}

} // namespace

Town Town::mixed(std::size_t count, std::uint64_t seed) {
    TownBuilder builder(count, mixedGround, seed);
    builder.scatter(mixedShapes(), count, 3, 60);
    return builder.finish();
}

Town Town::walled(std::size_t count, std::uint64_t seed) {
    TownBuilder builder(count, mixedGround, seed);
    builder.scatter({block(1500, 64, 6), slantedWall(375, 64, 16, 4)}, count / 500, 0, 0);
    builder.scatter(mixedShapes(), count - 1, 3, 60);
    Town town = builder.finish();
    town.objects.push_back({town.looks.size(), {{town.side / 2, 0, town.side / 2}}});
    const int half = town.side / 2 + 100;
    town.looks.emplace_back(block(2 * half, 0, 2 * half), Mask::filled({-half, -half, half, half}));
    return town;
}

Town Town::scaffold(std::size_t count, std::uint64_t seed) {
    TownBuilder builder(count, 1100, seed);
    builder.scatter({isometricBox(6, 6, 84), isometricBox(84, 6, 6), isometricBox(6, 80, 6),
                     block(10, 4, 56), cylinder(12, 30, 6)},
                    count, 50, 70);
    return builder.finish();
}

Town Town::pile(std::size_t count, std::uint64_t seed) {
    Random random(seed);
    Town town;
    for (std::size_t index = 0; index < count; ++index) {
        const int width = random.between(10, 50);
        const int height = random.between(10, 50);
        const int depth = random.between(8, 30);
        const std::array makers{block, cylinder, ramp, isometricBox};
        town.looks.push_back(lookOf(makers[index % makers.size()](width, height, depth)));
        town.objects.push_back({index, {{random.between(-2, 2), 0, random.between(-2, 2)}}});
    }
    return town;
}

void Town::pileUp(std::uint64_t seed) {
    Random random(seed);
    for (Object& object : objects) {
        object.placement.position = {random.between(-2, 2), random.between(0, 3),
                                     random.between(-2, 2)};
    }
}

std::vector<Handle> Town::addTo(Scene& scene) const {
    std::vector<Handle> handles;
    handles.reserve(objects.size());
    scene.reserve(objects.size());
    for (const Object& object : objects) {
        handles.push_back(scene.add(looks[object.look], object.placement));
    }
    return handles;
}

Rect Town::boundsOf(const Object& object) const {
    return looks[object.look].parts().front().mask.bounds().placed(
        project(object.placement.position), object.placement.flipX);
}

Fidget::Fidget(const Town& town, std::uint64_t seed) {
    Random random(seed);
    for (std::uint32_t index = 0; index < town.objects.size(); ++index) {
        Vec3 offset;
        while (offset == Vec3{}) {
            offset = {random.between(-3, 3), 0, random.between(-3, 3)};
        }
        const Vec3 home = town.objects[index].placement.position;
        steps_.push_back({index, home, home + offset});
    }
    random.shuffle(steps_);
}

} // namespace support
