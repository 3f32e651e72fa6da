#include "formats/typos.hpp"

#include <gtest/gtest.h>

namespace upstage {
namespace {

TEST(Typos, AreOneSlipFromAKey) {
    for (const QString typed : {"shpae", "Shape", "shap", "shapes", "shope", "hape", "sshape"}) {
        EXPECT_TRUE(isTypoOf(typed, QLatin1String("shape"))) << typed.toStdString();
    }
    for (const QString typed : {"shape", "share it", "sha", "shaap", "phase", ""}) {
        EXPECT_FALSE(isTypoOf(typed, QLatin1String("shape"))) << typed.toStdString();
    }
    EXPECT_TRUE(isTypoOf(u"ID", QLatin1String("id")));
    EXPECT_FALSE(isTypoOf(u"uid", QLatin1String("id")));
}

} // namespace
} // namespace upstage
