using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>More of an object's state.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Traits
    {
        /// <summary>The role of its prop.</summary>
        public Role Role { get; }

        /// <summary>Its scale in percent.</summary>
        public int Scale { get; }

        /// <summary>The number of the level that placed it, or 0 if the game added it.</summary>
        public int Level { get; }

        private readonly byte _solid, _playsOnce, _ended;

        /// <summary>Whether it blocks bodies and counts as ground.</summary>
        public bool Solid => _solid != 0;

        /// <summary>Whether its animation stays on the last frame.</summary>
        public bool PlaysOnce => _playsOnce != 0;

        /// <summary>Whether its animation plays once, and is over.</summary>
        public bool Ended => _ended != 0;
    }
}
