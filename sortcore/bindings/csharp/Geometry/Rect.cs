using System;
using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>A rectangle of the screen or of a page.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Rect : IEquatable<Rect>
    {
        /// <summary>Makes a rectangle from its top left corner and its size.</summary>
        public Rect(int x, int y, int width, int height) =>
            (X, Y, Width, Height) = (x, y, width, height);

        /// <summary>The left edge.</summary>
        public int X { get; }

        /// <summary>The top edge.</summary>
        public int Y { get; }

        /// <summary>The width in pixels.</summary>
        public int Width { get; }

        /// <summary>The height in pixels.</summary>
        public int Height { get; }

        /// <summary>Whether both have the same corner and size.</summary>
        public static bool operator ==(Rect left, Rect right) => left.Equals(right);

        /// <summary>Whether the corner or the size differs.</summary>
        public static bool operator !=(Rect left, Rect right) => !(left == right);

        /// <inheritdoc/>
        public bool Equals(Rect other) =>
            X == other.X && Y == other.Y && Width == other.Width && Height == other.Height;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Rect other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y, Width, Height);

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y}, {Width}, {Height})";
    }
}
