using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>What came of <see cref="World.MoveBody"/>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Motion
    {
        /// <summary>Where the object is now.</summary>
        public Vec3 Position { get; }

        /// <summary>The height of what it is on or over.</summary>
        public int Floor { get; }

        private readonly byte _onFloor, _blocked, _hitCeiling;

        /// <summary>Whether it stands on the floor.</summary>
        public bool OnFloor => _onFloor != 0;

        /// <summary>Whether a wall or the edge of the walk area cut the move short.</summary>
        public bool Blocked => _blocked != 0;

        /// <summary>Whether a ceiling stopped its rise.</summary>
        public bool HitCeiling => _hitCeiling != 0;
    }
}
