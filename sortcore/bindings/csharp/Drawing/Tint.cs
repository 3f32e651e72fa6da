using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>A color to multiply art by. Each channel is 255 where it changes nothing.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Tint
    {
        /// <summary>The red channel.</summary>
        public byte Red { get; }

        /// <summary>The green channel.</summary>
        public byte Green { get; }

        /// <summary>The blue channel.</summary>
        public byte Blue { get; }
    }
}
