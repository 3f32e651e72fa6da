using System;
using Upstage.Native;
using static Upstage.Native.Functions;

namespace Upstage
{
    public sealed unsafe partial class World
    {
        /// <summary>Replaces everything in the world with an export.</summary>
        /// <param name="json">The bytes of NAME.game.json.</param>
        public void Load(ReadOnlySpan<byte> json)
        {
            fixed (byte* bytes = WithAddress(json))
            {
                Check(sortcore_load(_world, bytes, (nuint)json.Length));
            }
            _decoder.Forget();
        }

        /// <summary>
        /// Adds an export, moved by an offset. A layer joins an earlier level's layer of the same
        /// name, sort and tint. Call <see cref="GetLevel"/> again for the new pages.
        /// </summary>
        /// <returns>The level's number. That of <see cref="Load"/> is 1.</returns>
        public int LoadAt(ReadOnlySpan<byte> json, int x, int y, int z)
        {
            fixed (byte* bytes = WithAddress(json))
            {
                Check(sortcore_load_at(_world, bytes, (nuint)json.Length, x, y, z, out int level));
                return level;
            }
        }

        /// <summary>Removes a level's objects, tiles and markers. Its layers stay.</summary>
        public void Unload(int level)
        {
            Check(sortcore_unload(_world, level));
            _decoder.Forget();
        }

        /// <summary>Returns a new copy of the pages, layers and markers of all levels.</summary>
        public Level GetLevel()
        {
            Check(sortcore_get_level(_world, out NativeLevel level));
            return Copied(new Level(level, _decoder));
        }

        /// <summary>Adds a layer above all others, and returns its index.</summary>
        public int AddLayer(Sort sort)
        {
            Check(sortcore_add_layer(_world, sort, out int layer));
            return layer;
        }

        /// <summary>
        /// Shows or hides a layer, and sets its opacity, from 0 to 1. A hidden layer is no ground,
        /// but it is still sorted.
        /// </summary>
        public void ShowLayer(int layer, bool visible, float opacity = 1) =>
            Check(sortcore_show_layer(_world, layer, visible, opacity));

        /// <summary>Returns the column and the row at x and z, in a level's tile layer.</summary>
        public Vec2 GetCell(int level, int layer, int x, int z)
        {
            Check(sortcore_get_cell(_world, level, layer, x, z, out Vec2 cell));
            return cell;
        }

        /// <summary>Returns the tile in a cell, or <see cref="ObjectHandle.None"/>.</summary>
        public ObjectHandle GetTile(int level, int layer, int column, int row)
        {
            Check(sortcore_get_tile(_world, level, layer, column, row, out ObjectHandle tile));
            return tile;
        }

        /// <summary>Puts a new tile in a cell, and returns it. A null prop empties it.</summary>
        public ObjectHandle SetTile(int level, int layer, int column, int row, string? prop,
                                    bool flipped = false)
        {
            byte[]? name = _encoder.EncodeOptional(prop, nameof(prop));
            Check(sortcore_set_tile(_world, level, layer, column, row, name, flipped,
                                    out ObjectHandle tile));
            return tile;
        }

        // An empty file is a bad export, but its null address would be called a bad argument.
        private static ReadOnlySpan<byte> WithAddress(ReadOnlySpan<byte> json) =>
            json.IsEmpty ? new byte[1] : json;
    }
}
