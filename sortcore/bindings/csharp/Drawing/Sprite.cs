using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>A copy from a page to the screen: a part of an object, or a piece of one.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Sprite
    {
        /// <summary>The object or the tile that it shows.</summary>
        public ObjectHandle Object { get; }

        /// <summary>The rectangle of the page to copy.</summary>
        public Rect Source { get; }

        /// <summary>The top left of the copy, flipped or not. Subtract the camera's.</summary>
        public Vec2 At { get; }

        /// <summary>An index into <see cref="Level.Pages"/>.</summary>
        public int Page { get; }

        /// <summary>The index of the object's part.</summary>
        public int Part { get; }

        /// <summary>An index into <see cref="Level.Layers"/>.</summary>
        public int Layer { get; }

        /// <summary>It is from 0 to 1.</summary>
        public float Opacity { get; }

        /// <summary>It is white, except for some props that were added to a tinted layer.</summary>
        public Tint Tint { get; }

        private readonly byte _flipX;

        /// <summary>Whether to mirror the copy left to right, in place.</summary>
        public bool FlipX => _flipX != 0;
    }
}
