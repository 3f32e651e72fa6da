using System.Runtime.InteropServices;
using System.Text;
using Upstage;
using static Expect;

// Each public method checks one thing that the binding adds to the C API. The world is the alley.
internal sealed class Promises(World world, byte[] json)
{
    private readonly ObjectHandle _hero = world.Find("hero");
    private readonly Rect _view = world.GetLevel().Bounds;

    public void AFrameMakesNoGarbage()
    {
        Equal(BytesAllocatedBy(() => GC.KeepAlive(new byte[100])) > 100, true);
        // The first play grows the buffers.
        Play();
        Equal(BytesAllocatedBy(Play), 0);
    }

    public void AFailureHasItsResultAndItsReason()
    {
        SortcoreException failure = Throws<SortcoreException>(() => world.Find("nöbody"));
        Equal(failure.Result, Result.NotFound);
        Equal(failure.Message.Contains("\"nöbody\""), true);
        Fails(Result.BadExport, () => world.Load(json.AsSpan(0, json.Length / 2)));
        Fails(Result.BadExport, () => world.Load([]));
        Fails(Result.BadExport, () => world.LoadAt([], 0, 0, 0));
        Fails(Result.BadArgument, () => world.Move(_hero, int.MaxValue, 0, 0));
        Fails(Result.BadArgument, () => world.AddLayer((Sort)9));
        Fails(Result.BadHandle, () => world.Move(ObjectHandle.None, 0, 0, 0));
        using var other = new World();
        other.Load(json);
        Fails(Result.BadHandle, () => other.Move(_hero, 0, 0, 0));
        Equal(world.Find("hero"), _hero);
    }

    public void TryingForgivesOnlyAMissingName()
    {
        Equal((world.TryFind("hero", out ObjectHandle found), found), (true, _hero));
        Equal((world.TryFind("nobody", out found), found), (false, ObjectHandle.None));
        Equal(world.TryFace(_hero, "walk", 1, 0), true);
        Equal(world.TryFace(_hero, "fly", 1, 0), false);
        world.Remove(_hero);
        Fails(Result.BadHandle, () => world.TryFace(_hero, "walk", 1, 0));
    }

    public void NamesMayBeAnyText()
    {
        foreach (string id in new[] { "héro 勇者 🦸", new string('勇', 5000), "é" })
        {
            string renamed = Encoding.UTF8.GetString(json).Replace("\"hero\"", $"\"{id}\"");
            world.Load(Encoding.UTF8.GetBytes(renamed));
            Equal(world.GetState(world.Find(id)).Id, id);
        }
        world.Define("é/箱", "ä", [new Part()], [new Socket("手", new Vec3(1, 2, 3))]);
        ObjectHandle added = world.Add("é/箱", 1, 0, 0, 0);
        Equal((world.GetState(added).Prop, world.GetState(added).Animation), ("é/箱", "ä"));
        Equal(world.GetSocket(added, "手"), new Vec3(1, 2, 3));
    }

    public void ANameThatCCannotTakeIsRefused()
    {
        Equal(Throws<ArgumentNullException>(() => world.Find(null!)).ParamName, "id");
        Equal(Throws<ArgumentException>(() => world.Find("hero\0ine")).ParamName, "id");
        Throws<ArgumentNullException>(() => world.Define("own", "", [new Part()], [default]));
    }

    // No call can make the allocator use an address again, so this asks the decoder itself.
    public void ANameAtAnAddressThatIsUsedAgainIsReadAgain()
    {
        Type type = typeof(World).Assembly.GetType("Upstage.Native.Utf8Decoder")!;
        object decoder = Activator.CreateInstance(type)!;
        var decode = type.GetMethod("Decode")!.CreateDelegate<Func<IntPtr, string>>(decoder);
        IntPtr text = Marshal.StringToCoTaskMemUTF8("hero");
        Equal(decode(text), "hero");
        Marshal.WriteByte(text, (byte)'z');
        Equal(decode(text), "zero");
        Marshal.FreeCoTaskMem(text);
    }

    public void PartsThatCWouldMisreadAreRefused()
    {
        var solid = new Box(default, new Vec3(2, 1, 2));
        Part[] bad =
        [
            new() { Solid = solid, Heights = new ushort[3] },
            new() { Art = new Rect(0, 0, 2, 2), Alpha = new byte[3] },
            new() { Art = new Rect(0, 0, 4, (1 << 30) + 1), Alpha = new byte[4] },
            new() { Follows = new Part() },
            null!,
        ];
        foreach (Part part in bad)
        {
            Throws<ArgumentException>(() => world.Define("own", "", [part]));
            Throws<ArgumentException>(() => world.Redefine("own", "", [part]));
        }
        Fails(Result.BadArgument, () => world.Define("own", "", []));
    }

    public void ACallAfterDisposeThrows()
    {
        world.Dispose();
        world.Dispose();
        Throws<ObjectDisposedException>(() => world.Load(json));
        Throws<ObjectDisposedException>(() => world.Move(_hero, 0, 0, 0));
        Throws<ObjectDisposedException>(() => world.TryFind("hero", out _));
        Throws<ObjectDisposedException>(() => world.DrawList(_view));
        Throws<ObjectDisposedException>(() => world.Define("own", "", [new Part()]));
    }

    public void ResultsOutliveTheWorld()
    {
        ReadOnlySpan<Sprite> sprites = world.DrawList(_view);
        byte[] before = MemoryMarshal.AsBytes(sprites).ToArray();
        (Level level, State state) = (world.GetLevel(), world.GetState(_hero));
        world.Dispose();
        using var other = new World();
        other.Load(json);
        Equal(MemoryMarshal.AsBytes(sprites).SequenceEqual(before), true);
        Equal((level.Layers[1].Name, state.Id), ("Alley", "hero"));
    }

    public void ListsOfDifferentCallsAreApart()
    {
        ReadOnlySpan<ObjectHandle> objects = world.GetObjects();
        ObjectHandle[] before = objects.ToArray();
        Equal(world.FindOverlaps(world.GetState(_hero).Solid).Contains(_hero), true);
        world.Animate(_hero, "hit");
        world.Advance(10_000);
        Equal(world.GetEnded().Contains(_hero), true);
        Equal(objects.SequenceEqual(before), true);
    }

    private static long BytesAllocatedBy(Action action)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    private void Play()
    {
        for (int tick = 0; tick < 200; ++tick)
        {
            int step = tick % 20 < 10 ? 2 : -2;
            world.Move(world.Find("hero"), 200 + tick, 0, 31);
            world.Animate(_hero, tick % 50 < 25 ? "hit" : null);
            if (tick % 3 == 0 && !world.TryFace(_hero, "飛ぶ", step, 0))
            {
                world.Face(_hero, "walk", step, 0);
            }
            Vec3 at = world.MoveBody(_hero, step, -1, 1).Position;
            world.Advance(16);

            State state = world.GetState(_hero);
            Equal(state.Position, at);
            world.FindProperty(_hero, "speed");
            world.GetTraits(_hero);
            world.GetSocket(_hero, "grip");
            world.GetGround(at.X, 40, at.Z, _hero);
            world.FindOverlaps(state.Solid);
            world.GetEnded();
            world.GetObjects();
            world.SetSides(world.GetSides());

            world.SetCamera(new Vec2(at.X, -120));
            Equal(world.DrawList(_view).Length > 20, true);
            world.GetDrawSizes();
            world.UpdateIndices(_view, 4096);
        }
    }
}
