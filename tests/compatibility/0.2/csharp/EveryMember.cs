// Uses every public member of the C# binding of 0.2. It runs in the folder of all frozen files.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Upstage;

internal static class EveryMember
{
    private static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        Values();
        Visit("0.1/export/all", Describe);
        Visit("0.1/export/all", Play);
        Visit("0.2/export/fight", Fight);
        Visit("0.2/export/fight", Stream);
        Visit("0.2/export/stage", Scroll);
        Visit("0.2/export/cut", Cut);
        Visit("0.2/export/cut", Define);
    }

    private static void Say(params object?[] words) => Console.WriteLine(string.Join(" ", words));

    private static void Visit(string export, Action<World> action)
    {
        var world = new World();
        world.Load(File.ReadAllBytes(export + ".game.json"));
        action(world);
        world.Dispose();
    }

    private static void Values()
    {
        Say("results", (int)Result.Ok, (int)Result.BadArgument, (int)Result.BadHandle,
            (int)Result.BadExport, (int)Result.NotFound, (int)Result.OutOfMemory);
        Say("types", (int)PropertyType.Bool, (int)PropertyType.Int, (int)PropertyType.Float,
            (int)PropertyType.String, (int)PropertyType.Color, (int)PropertyType.Object,
            (int)PropertyType.Json);
        Say("sorts", (int)Sort.Graph, (int)Sort.Point, (int)Sort.Fixed);
        Say("roles", (int)Role.Scenery, (int)Role.Character, (int)Role.Effect, (int)Role.Shadow);

        var flat = new Vec2(1, 2);
        var point = new Vec3(1, 2, 3);
        var rect = new Rect(1, 2, 3, 4);
        var box = new Box(point, new Vec3(4, 5, 6));
        Say(flat, flat.X, flat.Y, flat == default, flat != default, flat.Equals(new Vec2(1, 2)));
        Say(point, point.X, point.Y, point.Z, point == box.Min, point != box.Size,
            point.Equals(box.Size));
        Say(rect, rect.X, rect.Y, rect.Width, rect.Height, rect == default, rect != default,
            rect.Equals(new Rect(1, 2, 3, 4)));
        Say(box, box == default, box != default, box.Equals(new Box(point, point)));
    }

    private static string Names(IReadOnlyDictionary<string, Property> properties) =>
        "[" + string.Join(",", properties.Keys.OrderBy(name => name, StringComparer.Ordinal)) + "]";

    private static void Describe(World world)
    {
        Level level = world.GetLevel();
        Say("bounds", level.Bounds, "objects", world.GetObjects().Length);
        foreach (Property one in level.Properties.Values.OrderBy(one => one.Type))
        {
            Say(one.Name, one.Type, $"'{one.Text}'", one.Integer, one.Number.ToString("G6"));
        }
        foreach (Page page in level.Pages)
        {
            Say("page", page.File, page.Width, page.Height);
        }
        foreach (Layer layer in level.Layers)
        {
            Say(layer.Name, layer.Sort, layer.Opacity, layer.Visible, Names(layer.Properties));
        }
        foreach (Marker marker in level.Markers)
        {
            Say(marker.Id, marker.Shape, marker.Layer, Names(marker.Properties),
                string.Join(" ", marker.Points.Select(point => $"{point.X},{point.Y}")));
        }
        foreach (ObjectHandle one in world.GetObjects())
        {
            foreach (string name in world.GetProperties(one).Keys)
            {
                Property? found = world.FindProperty(one, name);
                Say(world.GetState(one).Id, name, found?.Type, found?.Number,
                    world.FindProperty(one, "absent") is null);
            }
        }
    }

    private static string NameOf(World world, ObjectHandle one)
    {
        if (one == ObjectHandle.None)
        {
            return "nothing";
        }
        State state = world.GetState(one);
        return state.Id.Length > 0 ? state.Id : state.Prop;
    }

    private static void Draw(World world, string title, Rect viewport)
    {
        ReadOnlySpan<Sprite> sprites = world.DrawList(viewport);
        ReadOnlySpan<Vec2> sizes = world.GetDrawSizes();
        Say(title);
        for (int i = 0; i < sprites.Length; ++i)
        {
            Sprite s = sprites[i];
            Say(" ", NameOf(world, s.Object), s.Part, s.Layer, s.Page, s.Source, s.At, sizes[i],
                s.FlipX, s.Opacity, s.Tint.Red, s.Tint.Green, s.Tint.Blue);
        }
    }

    private static void Tell(World world, ObjectHandle one)
    {
        State s = world.GetState(one);
        Traits t = world.GetTraits(one);
        Say($"'{s.Id}'", s.Prop, $"'{s.Animation}'", s.Time, s.Duration, s.Position, s.Solid,
            s.Layer, s.FlipX, NameOf(world, s.Holder));
        Say(" ", t.Role, t.Scale, t.Level, t.Solid, t.PlaysOnce, t.Ended);
    }

    private static void Play(World world)
    {
        var byHero = new Rect(10, -34, 50, 24);
        ObjectHandle hero = world.Find("hero");
        Say(world.TryFind("load", out ObjectHandle load), load != hero, load.Equals(hero),
            load.Index != hero.Index);
        Tell(world, load);
        world.Advance(90);
        Say("grip", world.GetSocket(hero, "grip"));
        world.Detach(load);
        world.Remove(load);
        try
        {
            world.Flip(load, true);
        }
        catch (SortcoreException failure)
        {
            Say("removed", failure.Result);
        }

        ObjectHandle crate = world.Add("all/box", 4, 34, 0, 20);
        world.Move(hero, 32, 1, 9);
        world.Flip(hero, true);
        world.Animate(hero, "idle");
        world.SetTime(hero, 30);
        Tell(world, hero);
        world.Pin(hero, crate);
        Draw(world, "pinned", byHero);
        world.Unpin(hero, crate);
        Draw(world, "unpinned", byHero);
        Ground ground = world.GetGround(34, 24, 20);
        Say("ground", NameOf(world, ground.Object), ground.Height,
            NameOf(world, world.GetGround(34, 24, 20, ignored: crate).Object));
        world.Attach(crate, hero, "grip");
        Tell(world, crate);
        world.ShowLayer(7, true, opacity: 0.25f);
        Draw(world, "shown", new Rect(255, -105, 10, 10));
    }

    private static void Fight(World world)
    {
        ObjectHandle hero = world.FindIn(1, "hero");
        ObjectHandle thug = world.FindIn(1, "thug");
        Say("put down", world.PutDown(thug), world.GetState(thug).Position);
        world.Animate(thug, "down");
        world.Advance(100);
        Tell(world, world.GetEnded()[0]);

        world.Face(hero, "walk", 1, 0);
        Say(world.GetState(hero).Animation, world.TryFace(hero, "fly", 1, 0));
        Motion motion = world.MoveBody(hero, 100, 0, 0);
        Say("moved", motion.Position, motion.Floor, motion.OnFloor, motion.Blocked,
            motion.HitCeiling);
        world.SetWalk(6, null);
        Say("climbed", world.MoveBody(hero, 6, 0, 0).Position);
        world.SetWalk(null, new Rect(0, -10, 40, 20));
        Say("fenced", world.MoveBody(hero, 100, 0, 0).Position);

        world.Teleport(hero, 20, 0, 0);
        ObjectHandle[] overlaps =
            world.FindOverlaps(new Box(new Vec3(17, 0, 0), new Vec3(2, 2, 2))).ToArray();
        Say("overlaps", string.Join(" ", overlaps.Select(one => NameOf(world, one))));
        Side side = world.GetSides()[0];
        Say("side", NameOf(world, side.Character), NameOf(world, side.Scenery), side.InFront);
        world.SetSides(new[]
        {
            new Side(side.Character, side.Scenery, side.CharacterPart, side.SceneryPart, false),
        });
        world.Scale(hero, 200);
        Draw(world, "in the grass", new Rect(18, -4, 4, 2));
    }

    private static void Stream(World world)
    {
        int level = world.LoadAt(File.ReadAllBytes("0.2/export/fight.game.json"), 100, 0, 0);
        world.Unload(1);
        Vec2 cell = world.GetCell(level, 0, 109, -1);
        Say("level", level, cell, NameOf(world, world.GetTile(level, 0, cell.X, cell.Y)));

        var part = new Part
        {
            Solid = new Box(default, new Vec3(3, 3, 3)),
            Art = new Rect(0, -6, 3, 6),
        };
        world.Redefine("own", "", new[] { part }, role: Role.Scenery, solid: false);
        Tell(world, world.SetTile(level, 0, 5, 5, "own", flipped: true));
        foreach (DrawIndex change in world.UpdateIndices(new Rect(140, 30, 20, 20), 1))
        {
            Say("index", NameOf(world, change.Object), change.Part, change.Index);
        }
        Say("emptied", NameOf(world, world.SetTile(level, 0, 5, 5, null)));
        world.FreeProp("own");
    }

    private static void Scroll(World world)
    {
        world.SetCamera(new Vec2(24, -8));
        Scrolling hills = world.GetScrolling(0);
        Say("hills", hills.ParallaxX, hills.ParallaxY, hills.Repeat, hills.Shift);
        world.SetCamera(null);
        Say("at rest", world.GetScrolling(0).Shift);
    }

    private static void Cut(World world)
    {
        var viewport = new Rect(-20, -20, 80, 40);
        int cut = world.DrawList(viewport).Length;
        foreach (string side in new[] { "north", "east", "south", "west" })
        {
            world.KeepWhole(world.Find("other-" + side), true);
        }
        Say("less when kept whole", world.DrawList(viewport).Length < cut);
        world.SetCutting(false);
        Say("uncut", world.DrawList(viewport).Length);
    }

    private static void Define(World world)
    {
        var post = new Part
        {
            Solid = new Box(default, new Vec3(2, 0, 2)),
            Heights = new ushort[] { 3, 0, 5, 7 },
            Art = new Rect(0, -9, 2, 9),
            Page = 3,
            Source = new Vec2(5, 6),
            Reference = new Vec3(0, 0, 1),
        };
        var sign = new Part
        {
            Solid = new Box(default, new Vec3(2, 2, 0)),
            Art = new Rect(0, -2, 2, 2),
            Alpha = new byte[] { 255, 0, 255, 255 },
            Follows = post,
        };
        var top = new Socket("top", new Vec3(0, 7, 0), part: 0);
        Say(post.Solid, post.Heights.Length, post.Art, sign.Alpha.Length, post.Page, post.Source,
            post.Reference, sign.Follows == post, top.Name, top.At, top.Part);

        world.Define("own/post", "still", new[] { sign, post }, new[] { top });
        ObjectHandle added = world.Add("own/post", world.AddLayer(Sort.Graph), 500, 0, 0);
        Say("top", world.GetSocket(added, "top"), world.GetGround(501, 24, 0).Height);
        Draw(world, "defined", new Rect(490, -20, 20, 30));
    }
}
