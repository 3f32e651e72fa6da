using System.Collections.Generic;
using Upstage.Native;

namespace Upstage
{
    /// <summary>A layer. Neighbours that both sort by graph, or by point, sort together.</summary>
    public sealed class Layer
    {
        internal Layer(in NativeLayer layer, Utf8Decoder decoder)
        {
            Name = decoder.Decode(layer.Name);
            Properties = layer.Properties.ToDictionary(decoder);
            (Sort, Opacity, Visible) = (layer.Sort, layer.Opacity, layer.Visible != 0);
        }

        /// <summary>It is empty for a layer from <see cref="World.AddLayer"/>.</summary>
        public string Name { get; }

        /// <summary>Its custom properties, by name.</summary>
        public IReadOnlyDictionary<string, Property> Properties { get; }

        /// <summary>How it orders its objects.</summary>
        public Sort Sort { get; }

        /// <summary>It is from 0 to 1.</summary>
        public float Opacity { get; }

        /// <summary>Whether it is in draw lists and counts as ground.</summary>
        public bool Visible { get; }
    }
}
