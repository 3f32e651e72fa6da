using System;
using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>A box whose edges follow the world's axes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Box : IEquatable<Box>
    {
        /// <summary>Makes a box from its least corner and its size.</summary>
        public Box(Vec3 min, Vec3 size) => (Min, Size) = (min, size);

        /// <summary>The left, lower and nearer corner.</summary>
        public Vec3 Min { get; }

        /// <summary>The width, the height and the depth.</summary>
        public Vec3 Size { get; }

        /// <summary>Whether both have the same corner and size.</summary>
        public static bool operator ==(Box left, Box right) => left.Equals(right);

        /// <summary>Whether the corner or the size differs.</summary>
        public static bool operator !=(Box left, Box right) => !(left == right);

        /// <inheritdoc/>
        public bool Equals(Box other) => Min == other.Min && Size == other.Size;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Box other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Min, Size);

        /// <inheritdoc/>
        public override string ToString() => $"({Min}, {Size})";
    }
}
