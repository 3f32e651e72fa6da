namespace Upstage
{
    /// <summary>How a layer orders its objects.</summary>
    public enum Sort
    {
        /// <summary>Pins and shapes decide.</summary>
        Graph = 0,

        /// <summary>Larger z is drawn first, then smaller y.</summary>
        Point = 1,

        /// <summary>Objects are drawn in the order in which they were added.</summary>
        Fixed = 2,
    }
}
