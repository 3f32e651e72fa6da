using System;
using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>Names an object or a tile until it is removed. Save ids, not handles.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct ObjectHandle : IEquatable<ObjectHandle>
    {
        private readonly ulong _value;

        /// <summary>The default handle, which names no object.</summary>
        public static ObjectHandle None => default;

        /// <summary>A small number, unique among living objects, for a game's own arrays.</summary>
        public int Index => (int)(_value & 0xFF_FFFF);

        /// <summary>Whether both name the same object.</summary>
        public static bool operator ==(ObjectHandle left, ObjectHandle right) => left.Equals(right);

        /// <summary>Whether they name different objects.</summary>
        public static bool operator !=(ObjectHandle left, ObjectHandle right) => !(left == right);

        /// <inheritdoc/>
        public bool Equals(ObjectHandle other) => _value == other._value;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is ObjectHandle other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => _value.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => _value == 0 ? "no object" : $"object {Index}";
    }
}
