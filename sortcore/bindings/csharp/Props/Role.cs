namespace Upstage
{
    /// <summary>How the objects of a prop take part in the order.</summary>
    public enum Role
    {
        /// <summary>It sorts by its shapes.</summary>
        Scenery = 0,

        /// <summary>Characters sort by their feet, and pass through each other.</summary>
        Character = 1,

        /// <summary>It sorts by its reference point, and never makes a cycle.</summary>
        Effect = 2,

        /// <summary>It lies on what is below it, and under what stands there.</summary>
        Shadow = 3,
    }
}
