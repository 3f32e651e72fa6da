#pragma once

#include <string_view>

namespace support {

/// This export has every key that the C API reads. Each rectangle of the page starts at its own x.
inline constexpr std::string_view smallExport = R"({
"format": "upstage-game", "version": 1, "bounds": [-50, -80, 200, 100],
"properties": [{"name": "gravity", "type": "float", "value": "9.5"},
  {"name": "seed", "type": "int", "value": "9007199254740993"},
  {"name": "vast", "type": "int", "value": "100000000000000000000"},
  {"name": "boss", "type": "object", "value": "hero"},
  {"name": "waves", "type": "json", "value": "[1, 2]"}],
"pages": [{"image": "a.png", "size": [128, 64]}],
"shapes": [{"id": "flat", "min": [-8, 0, -8], "size": [16, 0, 16]},
  {"id": "card", "min": [-5, 0, 0], "size": [10, 30, 0]},
  {"id": "steps", "min": [-4, 0, 0], "size": [8, 12, 4], "heights": [12, 4, 0, 4, 4, 24]}],
"props": [
{"id": "s/tile", "animation": "", "parts": [{"name": "body", "reference": [0, 0, 0]}],
  "sockets": [], "properties": [{"name": "wet", "type": "bool", "value": "true"}], "animations": [
  {"name": "", "parts": [{"shape": "flat", "bounds": [-8, -8, 16, 16], "mask": [0, 256]}],
    "frames": [{"duration": 100, "quads": [
      {"part": 0, "page": 0, "rect": [1, 0, 16, 16], "offset": [-8, -8]}]}]}]},
{"id": "s/tile*ff8000", "tint": "#ff8000", "animation": "", "sockets": [],
  "parts": [{"name": "body", "reference": [0, 0, 0]}], "animations": [
  {"name": "", "parts": [{"shape": "flat", "bounds": [-8, -8, 16, 16], "mask": [0, 256]}],
    "frames": [{"duration": 100, "quads": [
      {"part": 0, "page": 0, "rect": [2, 0, 16, 16], "offset": [-8, -8]}]}]}]},
{"id": "s/steps", "animation": "", "parts": [{"name": "body", "reference": [0, 0, 0]}],
  "sockets": [], "animations": [
  {"name": "", "parts": [{"shape": "steps", "bounds": [-4, -16, 8, 16], "mask": [0, 4, 4, 120]}],
    "frames": [{"duration": 100, "quads": [
      {"part": 0, "page": 0, "rect": [3, 0, 8, 16], "offset": [-4, -16]}]}]}]},
{"id": "s/hero", "animation": "idle", "sockets": [{"name": "grip", "part": "body"}], "parts": [
  {"name": "body", "reference": [0, 0, 0]},
  {"name": "hand", "reference": [0, 0, 0], "follows": "body"}], "animations": [
  {"name": "idle", "parts": [{"shape": "card", "bounds": [-5, -30, 10, 30], "mask": [0, 300]},
      {"shape": "card", "bounds": [4, -20, 3, 3], "mask": [1, 8]}], "frames": [
    {"duration": 100, "sockets": [{"at": [6, 18, 0]}], "order": ["body", "grip", "hand"],
      "flippedOrder": ["body", "grip", "hand"], "quads": [
      {"part": 0, "page": 0, "rect": [10, 0, 10, 30], "offset": [-5, -30]},
      {"part": 1, "page": 0, "rect": [11, 0, 3, 3], "offset": [4, -20]}]},
    {"duration": 50, "sockets": [{"at": [7, 20, 0]}], "order": ["grip", "body", "hand"],
      "flippedOrder": ["hand", "body", "grip"], "quads": [
      {"part": 0, "page": 0, "rect": [20, 0, 10, 30], "offset": [-5, -30]},
      {"part": 1, "page": 0, "rect": [21, 0, 3, 3], "offset": [4, -20]}]}]},
  {"name": "duck", "parts": [{"shape": "card", "bounds": [-5, -15, 10, 15], "mask": [0, 150]},
      {"shape": "card", "bounds": [0, 0, 0, 0], "mask": []}], "frames": [
    {"duration": 100, "sockets": [{"at": [6, 5, 0]}], "quads": [
      {"part": 0, "page": 0, "rect": [30, 0, 10, 15], "offset": [-5, -15]}]}]}]}],
"layers": [
{"name": "Floor", "sort": "fixed", "visible": true, "opacity": 0.5, "tint": "#ff8000",
  "tiles": [{"prop": "s/tile*ff8000", "at": [100, 0, 8]}], "objects": [], "markers": [
  {"id": "exit", "shape": "polyline", "points": [1.5, 2, 3, 4],
    "properties": [{"name": "to", "type": "string", "value": "café"}]}]},
{"name": "Main", "sort": "graph", "visible": true, "opacity": 1, "tint": "#ffffff", "tiles": [],
  "markers": [], "objects": [
  {"id": "load", "prop": "s/steps", "at": [6, 18, 10],
    "heldBy": {"object": "hero", "socket": "grip", "flipX": false}},
  {"id": "hero", "prop": "s/hero", "animation": "idle", "at": [0, 0, 10],
    "properties": [{"name": "health", "type": "int", "value": "-3"}]},
  {"id": "steps", "prop": "s/steps", "at": [0, 0, 20], "flipX": true}]}],
"pins": [{"behind": "hero", "front": "steps"}]})";

} // namespace support
