using System;
using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>A point or a size in the world. A point is on screen at (X, -(Y + Z)).</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Vec3 : IEquatable<Vec3>
    {
        /// <summary>Makes a vector from its coordinates.</summary>
        public Vec3(int x, int y, int z) => (X, Y, Z) = (x, y, z);

        /// <summary>It grows to the right.</summary>
        public int X { get; }

        /// <summary>It grows up from the ground.</summary>
        public int Y { get; }

        /// <summary>It grows away from the viewer.</summary>
        public int Z { get; }

        /// <summary>Whether all coordinates are equal.</summary>
        public static bool operator ==(Vec3 left, Vec3 right) => left.Equals(right);

        /// <summary>Whether a coordinate differs.</summary>
        public static bool operator !=(Vec3 left, Vec3 right) => !(left == right);

        /// <inheritdoc/>
        public bool Equals(Vec3 other) => X == other.X && Y == other.Y && Z == other.Z;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Vec3 other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y, Z);

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y}, {Z})";
    }
}
