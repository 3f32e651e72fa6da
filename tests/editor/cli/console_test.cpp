#include "cli/console.hpp"
#include "editor/support/scratch.hpp"

#include <gmock/gmock.h>

namespace upstage {
namespace {

TEST(Wildcards, StandForTheFilesThatMatchAndOtherwiseStay) {
    const support::Scratch scratch;
    for (const char* name : {"b.tmx", "a.tmx", "c.tsx", "[a].tmx"}) {
        scratch.write(name, QByteArray());
    }
    const auto paths = [&](const QStringList& names) {
        QStringList all;
        for (const QString& name : names) {
            all << scratch.path(name);
        }
        return all;
    };
    EXPECT_EQ(withWildcardsExpanded(paths({"?.tmx", "*.ldtk", "[a].tmx", "*.tsx"})),
              paths({"a.tmx", "b.tmx", "*.ldtk", "[a].tmx", "c.tsx"}));
}

} // namespace
} // namespace upstage
