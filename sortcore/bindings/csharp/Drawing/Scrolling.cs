using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>How a layer moves with the camera and repeats.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Scrolling
    {
        /// <summary>With 1, the layer moves sideways with the level.</summary>
        public double ParallaxX { get; }

        /// <summary>With 1, the layer moves up and down with the level.</summary>
        public double ParallaxY { get; }

        /// <summary>The distance between its copies, or 0 if there is one.</summary>
        public Vec2 Repeat { get; }

        /// <summary>How far the camera has moved it on screen.</summary>
        public Vec2 Shift { get; }
    }
}
