using System;

namespace Upstage
{
    /// <summary>One sprite of a prop. Offsets count from the unflipped object.</summary>
    public sealed class Part
    {
        /// <summary>Depth 0 makes an upright card, and height 0 a flat shape.</summary>
        public Box Solid { get; set; }

        /// <summary>
        /// It is empty for a plain box. Otherwise it has a height above the bottom of
        /// <see cref="Solid"/> for each column, the farthest row first. An empty column is 0.
        /// </summary>
        public ReadOnlyMemory<ushort> Heights { get; set; }

        /// <summary>The art's rectangle on screen. It decides which pairs are compared.</summary>
        public Rect Art { get; set; }

        /// <summary>
        /// It is empty if all of <see cref="Art"/> is covered. Otherwise it has one byte for each
        /// pixel, the top row first. A clear pixel is 0.
        /// </summary>
        public ReadOnlyMemory<byte> Alpha { get; set; }

        /// <summary>The number of a texture of yours, which draw lists return.</summary>
        public int Page { get; set; }

        /// <summary>The top left of the art in that texture.</summary>
        public Vec2 Source { get; set; }

        /// <summary>The point that point layers sort by.</summary>
        public Vec3 Reference { get; set; }

        /// <summary>
        /// Another part of the same prop, whose place in the order it shares, as a hand does. If it
        /// is null, the part sorts by its own solid.
        /// </summary>
        public Part? Follows { get; set; }
    }
}
