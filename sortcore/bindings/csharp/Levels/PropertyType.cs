namespace Upstage
{
    /// <summary>Says which member of a <see cref="Property"/> has its value.</summary>
    public enum PropertyType
    {
        /// <summary>Integer and Number are 0 or 1.</summary>
        Bool = 0,

        /// <summary>Integer is the value. Number is as near as it can be.</summary>
        Int = 1,

        /// <summary>Number is the value.</summary>
        Float = 2,

        /// <summary>Text is the value.</summary>
        String = 3,

        /// <summary>Text is "#rrggbb", "#aarrggbb", or empty if it is unset.</summary>
        Color = 4,

        /// <summary>Text is an object's or a marker's id, which may not exist.</summary>
        Object = 5,

        /// <summary>Text is any other value, as JSON.</summary>
        Json = 6,
    }
}
