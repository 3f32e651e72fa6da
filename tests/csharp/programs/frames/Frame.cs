using Upstage;

// An atlas page, as RGBA with straight alpha.
internal sealed record Texture(int Width, byte[] Pixels);

// What a camera sees, as RGBA with premultiplied alpha.
internal sealed class Frame(Rect camera)
{
    public byte[] Pixels { get; } = new byte[4 * camera.Width * camera.Height];

    public void Draw(Texture texture, in Sprite sprite)
    {
        Rect source = sprite.Source;
        for (int row = 0; row < source.Height; ++row)
        {
            for (int column = 0; column < source.Width; ++column)
            {
                int x = sprite.At.X - camera.X + column;
                int y = sprite.At.Y - camera.Y + row;
                if (x >= 0 && x < camera.Width && y >= 0 && y < camera.Height)
                {
                    int across = source.X + (sprite.FlipX ? source.Width - 1 - column : column);
                    Blend(texture.Pixels.AsSpan(4 * ((source.Y + row) * texture.Width + across), 4),
                          Pixels.AsSpan(4 * (y * camera.Width + x), 4), sprite);
                }
            }
        }
    }

    private static void Blend(ReadOnlySpan<byte> art, Span<byte> pixel, in Sprite sprite)
    {
        int alpha = Times(art[3], (int)(sprite.Opacity * 255));
        ReadOnlySpan<int> color = stackalloc[]
        {
            Times(art[0], sprite.Tint.Red),
            Times(art[1], sprite.Tint.Green),
            Times(art[2], sprite.Tint.Blue),
            255,
        };
        for (int channel = 0; channel < 4; ++channel)
        {
            int below = Times(pixel[channel], 255 - alpha);
            pixel[channel] = (byte)(Times(color[channel], alpha) + below);
        }
    }

    // It rounds as the editor's painter does, so that translucent art is exact too.
    private static int Times(int first, int second) =>
        (first * second + (first * second >> 8) + 128) >> 8;
}
