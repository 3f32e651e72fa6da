using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>What there is to stand on in one column of the world.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Ground
    {
        /// <summary>It is <see cref="ObjectHandle.None"/> for the bare ground.</summary>
        public ObjectHandle Object { get; }

        /// <summary>The y of its top.</summary>
        public int Height { get; }
    }
}
