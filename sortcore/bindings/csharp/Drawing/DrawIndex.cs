using System.Runtime.InteropServices;

namespace Upstage
{
    /// <summary>A sprite's new place in the order, for an engine that keeps its own.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct DrawIndex
    {
        /// <summary>The object or the tile that the sprite shows.</summary>
        public ObjectHandle Object { get; }

        /// <summary>The index of the object's part.</summary>
        public int Part { get; }

        /// <summary>A greater one is drawn later. It is -1 for a sprite gone from view.</summary>
        public int Index { get; }
    }
}
