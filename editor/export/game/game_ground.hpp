#pragma once

#include "export/game/game_props.hpp"
#include "export/ground_layers.hpp"
#include "formats/json_text.hpp"

namespace upstage {

/// Makes the records of a ground layer while the export is written.
class GameGround {
public:
    GameGround(GroundLayer layer, GameProps& props);

    /// The items of the key "tiles".
    LongList tileRecords() const;
    /// The values of the compact form's keys "tileKinds" and "tileRuns".
    Json kindRecords() const;
    LongList runRecords() const;

private:
    RecordWriter& addChoice(RecordWriter& record, int kind) const;

    GroundLayer layer_;
    /// The names of each kind of tile.
    std::vector<GameProps::Choice> choices_;
};

} // namespace upstage
