using System;
using System.Collections.Generic;
using System.Linq;
using Upstage.Native;

namespace Upstage
{
    /// <summary>A copy of what the loaded levels hold, apart from their objects.</summary>
    public sealed class Level
    {
        internal unsafe Level(NativeLevel level, Utf8Decoder decoder)
        {
            Bounds = level.Bounds;
            Pages = ListOf(level.PageCount, i => new Page(level.Pages[i], decoder));
            Layers = ListOf(level.LayerCount, i => new Layer(level.Layers[i], decoder));
            Markers = ListOf(level.MarkerCount, i => new Marker(level.Markers[i], decoder));
            Properties = level.Properties.ToDictionary(decoder);
        }

        /// <summary>The bounds on screen.</summary>
        public Rect Bounds { get; }

        /// <summary>The images that <see cref="Sprite.Page"/> is an index into.</summary>
        public IReadOnlyList<Page> Pages { get; }

        /// <summary>The layers, which are drawn from the first up.</summary>
        public IReadOnlyList<Layer> Layers { get; }

        /// <summary>The markers of all layers.</summary>
        public IReadOnlyList<Marker> Markers { get; }

        /// <summary>Its custom properties, by name.</summary>
        public IReadOnlyDictionary<string, Property> Properties { get; }

        private static T[] ListOf<T>(nuint count, Func<int, T> item) =>
            Enumerable.Range(0, (int)count).Select(item).ToArray();
    }
}
