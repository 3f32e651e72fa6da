using Upstage.Native;

namespace Upstage
{
    /// <summary>An atlas image, with alpha that is not premultiplied.</summary>
    public sealed class Page
    {
        internal Page(in NativePage page, Utf8Decoder decoder) =>
            (File, Width, Height) = (decoder.Decode(page.File), page.Width, page.Height);

        /// <summary>A PNG file in the export's folder. It is empty for a freed page.</summary>
        public string File { get; }

        /// <summary>The width in pixels.</summary>
        public int Width { get; }

        /// <summary>The height in pixels.</summary>
        public int Height { get; }
    }
}
