#pragma once

#include "cli/command_line.hpp"
#include "editor/support/painted_town.hpp"
#include "editor/support/solid_prop.hpp"
#include "formats/level_files.hpp"

#include <QTextStream>
#include <gtest/gtest.h>

#include <algorithm>

namespace upstage {

/// Imports the town, and adds "hero", a block 8 wide, 20 high and 2 deep, who cannot jump. He is in
/// the highest graph layer for objects, or else in a new one at `heroLayer`.
inline Level townWithHero(const support::Scratch& scratch, const support::PaintedTown& town,
                          const QStringList& flags = {}, int heroLayer = 2) {
    const QString output = scratch.path(QStringLiteral("town%1.level.json").arg(flags.size()));
    QString text;
    QTextStream stream(&text);
    EXPECT_EQ(
        runCommandLine(QStringList{"import", town.write(), "-o", output} + flags, stream, stream),
        0)
        << text;
    Level level = LevelFiles().load(output);
    level.settings.walk.jump = 0;
    level.propSets.push_back(
        {.key = "cast",
         .path = scratch.path("cast.props.json"),
         .props = {support::solidProp("hero", support::block(8, 20, 2), scratch.path())}});
    const auto takesHero = [](const Layer& layer) {
        return layer.settings.sort == SortMode::Graph && !layer.settings.grid;
    };
    const auto found = std::find_if(level.layers.rbegin(), level.layers.rend(), takesHero);
    Layer& layer = found != level.layers.rend()
                       ? *found
                       : *level.layers.insert(level.layers.begin() + heroLayer, {{.name = "Cast"}});
    layer.objects.push_back({"hero", "cast/hero", {6, 0, -6}});
    return level;
}

} // namespace upstage
