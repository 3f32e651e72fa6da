#include "audit/auditor.hpp"
#include "benchmarks/towns.hpp"
#include "editor/support/solid_prop.hpp"
#include "problems/live_level.hpp"

#include <QTemporaryDir>

namespace bench {
namespace {

/// A level with an actor, to which a benchmark adds the props of a town.
class Street {
public:
    explicit Street(int scale = 1) {
        level_.propSets.push_back({"set"});
        addProp("hero", support::block(20 * scale, 48 * scale, 6 * scale));
        level_.layers.front().objects.push_back({"hero", "set/hero"});
    }

    void addProp(const QString& name, const sortcore::Shape& shape) {
        level_.propSets.front().props.push_back(support::solidProp(name, shape, folder_.path()));
    }

    void place(const QString& prop, const sortcore::Placement& at) {
        std::vector<upstage::Object>& objects = level_.layers.front().objects;
        objects.push_back({QString::number(objects.size()), "set/" + prop, at.position, at.flipX});
    }

    void add(const support::Town& town, sortcore::Vec3 offset) {
        for (std::size_t look = level_.propSets.front().props.size() - 1; look < town.looks.size();
             ++look) {
            addProp(QString::number(look), town.looks[look].parts().front().shape);
        }
        for (const support::Town::Object& object : town.objects) {
            place(QString::number(object.look),
                  {object.placement.position + offset, object.placement.flipX});
        }
    }

    /// Runs the benchmark. Each pass starts from the sorted level and an empty cache.
    void audit(benchmark::State& state, QSize ground, int threads) {
        level_.settings.walk.area = QRect({0, -ground.height()}, ground);
        upstage::LiveLevel live(level_);
        live.scene.order();
        upstage::audit::AuditReport report;
        for ([[maybe_unused]] auto pass : state) {
            const upstage::audit::AuditInput input(live.scene, {"hero"});
            report = upstage::audit::Auditor().run(input, {threads}).value();
        }
        const auto positions = static_cast<double>(report.positions);
        state.counters["positions"] = positions;
        state.counters["each"] = {positions, benchmark::Counter::kIsIterationInvariantRate |
                                                 benchmark::Counter::kInvert};
        state.counters["findings"] = static_cast<double>(report.findings.size());
    }

private:
    QTemporaryDir folder_;
    upstage::Level level_ = upstage::Level::blank(upstage::View::HeadOn);
};

/// Audits one corner of a town of 1,000 objects. The level's other objects are in a second town
/// beside it.
void auditTown(benchmark::State& state) {
    const support::Town walked = support::Town::mixed(1'000, 1);
    Street street;
    street.add(walked, {});
    street.add(support::Town::mixed(state.range(0) - 1'000, 1), {walked.side + 100, 0, 0});
    street.audit(state, {400, 300}, 1);
}

/// Audits 2,000 x 300 pixels with 300 props. Each is at a random place in its own cell of a grid.
void auditStreet(benchmark::State& state) {
    const auto rim = [](int x, int z) { return x < 3 || x >= 41 || z < 3 || z >= 29 ? 14 : 0; };
    const auto car = [](int x, int z) { return x >= 12 && x < 34 && z >= 2 && z < 18 ? 26 : 14; };
    const std::array shapes{support::block(22, 16, 10),         support::cylinder(18, 22, 10),
                            support::stairs(30, 4, 6, 6),       support::ramp(40, 20, 16),
                            support::slantedWall(20, 30, 4, 2), support::isometricBox(16, 24, 24),
                            support::block(4, 80, 4),           support::heightmap(44, 20, car),
                            support::heightmap(44, 32, rim)};
    Street street;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        street.addProp(QString::number(index), shapes[index]);
    }
    support::Random random(1);
    for (int cell = 0; cell < 300; ++cell) {
        const std::size_t index = random.below(shapes.size());
        const auto [min, max] = shapes[index].bounds();
        const int reach = std::max(-min.x, max.x);
        const int x = cell / 8 * 53 + random.between(reach, 53 - reach);
        const int z = cell % 8 * 37 + random.between(-min.z, 37 - max.z);
        street.place(QString::number(index), {{x, 0, z}, random.chance(50)});
    }
    street.audit(state, {2'000, 300}, static_cast<int>(state.range(0)));
}

/// Audits 500 x 120 pixels with 16 props, with everything enlarged each way.
void auditScale(benchmark::State& state) {
    const auto scale = static_cast<int>(state.range(0));
    const auto rim = [=](int x, int z) {
        return x / scale < 3 || x / scale >= 41 || z / scale < 3 || z / scale >= 29 ? 14 * scale
                                                                                    : 0;
    };
    const std::array shapes{support::block(22 * scale, 16 * scale, 10 * scale),
                            support::cylinder(18 * scale, 22 * scale, 10 * scale),
                            support::isometricBox(16 * scale, 24 * scale, 24 * scale),
                            support::heightmap(44 * scale, 32 * scale, rim)};
    Street street(scale);
    for (int index = 0; index < 16; ++index) {
        const QString prop = QString::number(index % 4);
        if (index < 4) {
            street.addProp(prop, shapes[index]);
        }
        street.place(prop, {{(40 + index / 2 * 58) * scale, 0, (35 + index % 2 * 45) * scale}});
    }
    street.audit(state, QSize(500, 120) * scale, 1);
}

BENCHMARK(auditScale)
    ->Name("AuditScale")
    ->Arg(1)
    ->Arg(4)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK(auditTown)
    ->Name("AuditTown")
    ->Arg(1'000)
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK(auditStreet)
    ->Name("AuditStreet")
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace
} // namespace bench
