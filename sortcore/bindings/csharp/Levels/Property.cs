using Upstage.Native;

namespace Upstage
{
    /// <summary>A custom property. The members that its type does not use are 0 or empty.</summary>
    public readonly struct Property
    {
        internal Property(in NativeProperty property, Utf8Decoder decoder)
        {
            Name = decoder.Decode(property.Name);
            Text = decoder.Decode(property.Text);
            (Integer, Number, Type) = (property.Integer, property.Number, property.Type);
        }

        /// <summary>The name that it has in the editor.</summary>
        public string Name { get; }

        /// <summary>The value of a string, a color, an object or JSON.</summary>
        public string Text { get; }

        /// <summary>The value of a bool or an int.</summary>
        public long Integer { get; }

        /// <summary>The value of a bool, an int or a float.</summary>
        public double Number { get; }

        /// <summary>Which member has the value.</summary>
        public PropertyType Type { get; }
    }
}
