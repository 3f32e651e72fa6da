using Upstage;

// Each of these throws if its expectation is not met.
internal static class Expect
{
    public static void Equal<T>(T actual, T expected)
    {
        if (!EqualityComparer<T>.Default.Equals(actual, expected))
        {
            throw new InvalidOperationException($"It is {actual}, and should be {expected}.");
        }
    }

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception) when (exception.GetType() == typeof(T))
        {
            return exception;
        }
        throw new InvalidOperationException($"There was no {typeof(T).Name}.");
    }

    public static void Fails(Result result, Action action) =>
        Equal(Throws<SortcoreException>(action).Result, result);
}
