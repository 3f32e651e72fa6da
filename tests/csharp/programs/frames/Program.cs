// Plays a script from the standard input on an export, and writes the frames that it asks for.
using Upstage;

using var world = new World();
world.Load(File.ReadAllBytes(args[0]));
Texture[] textures = world.GetLevel().Pages.Select(page =>
{
    string path = Path.Combine(Path.GetDirectoryName(args[0])!, page.File);
    return new Texture(page.Width, File.ReadAllBytes(Path.ChangeExtension(path, "rgba")));
}).ToArray();

while (Console.ReadLine()?.Split(' ') is string[] words)
{
    int Number(int index) => int.Parse(words[index]);

    switch (words[0])
    {
        case "move":
            world.Move(world.Find(words[1]), Number(2), Number(3), Number(4));
            break;
        case "flip":
            world.Flip(world.Find(words[1]), true);
            break;
        case "animate":
            world.Animate(world.Find(words[1]), words[2]);
            break;
        case "advance":
            world.Advance(Number(1));
            break;
        case "whole":
            world.SetCutting(false);
            break;
        case "draw":
            Draw(new Rect(Number(2), Number(3), Number(4), Number(5)), words[1]);
            break;
        default:
            throw new InvalidDataException($"There is no command {words[0]}.");
    }
}

void Draw(Rect camera, string path)
{
    var frame = new Frame(camera);
    world.SetCamera(new Vec2(camera.X + camera.Width / 2, camera.Y + camera.Height / 2));
    foreach (ref readonly Sprite sprite in world.DrawList(camera))
    {
        frame.Draw(textures[sprite.Page], sprite);
    }
    File.WriteAllBytes(path, frame.Pixels);
}
