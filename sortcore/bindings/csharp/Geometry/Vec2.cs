using System;
using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>A point or a size on screen, or a cell.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Vec2 : IEquatable<Vec2>
    {
        /// <summary>Makes a vector from its coordinates.</summary>
        public Vec2(int x, int y) => (X, Y) = (x, y);

        /// <summary>It grows to the right.</summary>
        public int X { get; }

        /// <summary>It grows downward.</summary>
        public int Y { get; }

        /// <summary>Whether both coordinates are equal.</summary>
        public static bool operator ==(Vec2 left, Vec2 right) => left.Equals(right);

        /// <summary>Whether a coordinate differs.</summary>
        public static bool operator !=(Vec2 left, Vec2 right) => !(left == right);

        /// <inheritdoc/>
        public bool Equals(Vec2 other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Vec2 other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y);

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y})";
    }
}
