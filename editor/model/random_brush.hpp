#pragma once

#include "model/tile_edits.hpp"

#include <span>

/// Picks props by their weights.
namespace upstage {

/// Returns a number from 0 up to 1 that depends only on its arguments. So a cell keeps its tile
/// while a rectangle is dragged.
double chanceAt(std::size_t seed, Cell cell);
/// Returns the index that `chance` falls on. If all weights are 0, they count as equal.
std::size_t pickWeighted(std::span<const double> weights, double chance);
std::vector<double> weightsOf(const Document& document, const QStringList& props);
/// Paints one of the props in each cell.
Edits randomTiles(const Document& document, int layer, const std::vector<Cell>& cells,
                  const QStringList& props, std::size_t seed);

} // namespace upstage
