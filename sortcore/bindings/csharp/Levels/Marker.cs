using System.Collections.Generic;
using Upstage.Native;

namespace Upstage
{
    /// <summary>A place or an area that is data, and is never drawn.</summary>
    public sealed class Marker
    {
        internal unsafe Marker(in NativeMarker marker, Utf8Decoder decoder)
        {
            Id = decoder.Decode(marker.Id);
            Shape = decoder.Decode(marker.Shape);
            var points = new (double, double)[(int)marker.PointCount];
            for (int i = 0; i < points.Length; ++i)
            {
                points[i] = (marker.Points[2 * i], marker.Points[2 * i + 1]);
            }
            Points = points;
            Properties = marker.Properties.ToDictionary(decoder);
            Layer = marker.Layer;
        }

        /// <summary>The id that it has in the editor.</summary>
        public string Id { get; }

        /// <summary>It is "point", "rectangle", "ellipse", "polygon" or "polyline".</summary>
        public string Shape { get; }

        /// <summary>Its points on screen. An ellipse has its frame's corners.</summary>
        public IReadOnlyList<(double X, double Y)> Points { get; }

        /// <summary>Its custom properties, by name.</summary>
        public IReadOnlyDictionary<string, Property> Properties { get; }

        /// <summary>The index of its layer.</summary>
        public int Layer { get; }
    }
}
