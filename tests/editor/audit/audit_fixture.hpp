#pragma once

#include "audit/auditor.hpp"
#include "audit/fixes/tested_fixes.hpp"
#include "audit/report/wording.hpp"
#include "editor/support/solid_prop.hpp"
#include "editor/support/yard.hpp"

namespace upstage {

/// A level that starts with "hero", a block 6 wide, 12 high and 2 deep, on 120 x 80 pixels of
/// ground.
class AuditedYard : public Yard {
protected:
    AuditedYard() { startAfresh(); }

    void startAfresh() {
        draft = levelOf({});
        draft.settings.walk.area = QRect(-60, -40, 120, 80);
        put("hero", support::block(6, 12, 2), {-50, 0, -30});
    }

    /// Adds an object with its own prop, whose art matches its solid exactly.
    Prop& put(const QString& id, const sortcore::Shape& shape, Vec3 at = {}) {
        const QString prop = id == u"hero" ? "block" : id; // The yard has a hero already.
        draft.layers.front().objects.push_back(makeObject(id, prop, at));
        return draft.propSets.front().props.emplace_back(
            support::solidProp(prop, shape, scratch.path()));
    }

    /// Returns four walls around an empty space. They are 2 pixels thick.
    static sortcore::Shape pen(int width = 30, int height = 6, int depth = 14) {
        return support::heightmap(width, depth, [=](int x, int z) {
            return x < 2 || x >= width - 2 || z < 2 || z >= depth - 2 ? height : 0;
        });
    }

    /// Opens the draft and audits it.
    audit::AuditReport audited(const audit::Options& options = {"hero"}) {
        open(draft);
        return auditedAgain(options);
    }
    audit::AuditReport auditedAgain(const audit::Options& options = {"hero"},
                                    const audit::RunControl& control = {}) const {
        return audit::Auditor().run(audit::AuditInput(scene(), options), control).value();
    }

    /// Calls `visit` with the input and the reachable heights of each chunk that the actor reaches.
    template <typename Visit>
    void forEachReachedChunk(const audit::Options& options, Visit visit) const {
        const audit::AuditInput input(scene(), options);
        const audit::ChunkGrid chunks(input.ground(), input.areasToScan());
        std::vector<std::shared_ptr<const audit::FreeSpace>> spaces(chunks.count());
        for (int chunk = 0; chunk < chunks.count(); ++chunk) {
            spaces[chunk] = std::make_shared<audit::FreeSpace>(
                findFreeSpace(input, chunks.areaOf(chunk), input.obstacles()));
        }
        const audit::Reach reach(input, chunks, spaces);
        for (int chunk = 0; chunk < chunks.count(); ++chunk) {
            if (const audit::ReachableHeights heights = reach.heightsIn(chunk); heights.bounds()) {
                visit(input, heights);
            }
        }
    }

    Level draft;
};

/// Adds helpers for tests that check findings and their fixes.
class Audit : public AuditedYard {
protected:
    /// Returns the title of each finding.
    static QStringList titles(const audit::AuditReport& report) {
        QStringList texts;
        for (const audit::Finding& finding : report.findings) {
            texts << titleOf(finding);
        }
        return texts;
    }

    static void expectSame(const audit::AuditReport& a, const audit::AuditReport& b) {
        ASSERT_EQ(titles(a), titles(b));
        EXPECT_EQ(a.positions, b.positions);
        for (std::size_t i = 0; i < a.findings.size(); ++i) {
            EXPECT_EQ(messageOf(a.findings[i], {}), messageOf(b.findings[i], {}));
            EXPECT_TRUE(a.findings[i].pose.placement == b.findings[i].pose.placement);
            EXPECT_TRUE(a.findings[i].heat == b.findings[i].heat);
        }
    }

    /// Pins the hero behind a post, and puts a box in front of that post.
    void addPinnedCycle() {
        put("post", support::block(6, 30, 2), {0, 0, 6});
        put("box", support::block(10, 6, 4), {0, 0, 2});
        draft.pins = {{"hero", "post"}};
    }

    std::vector<audit::TestedFix> fixesFor(const audit::Finding& finding) const {
        return findFixes(document().level(), audit::AuditInput(scene(), {"hero"}).options(),
                         finding);
    }
};

} // namespace upstage
