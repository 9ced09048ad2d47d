// Calls a solution for each board, in a new copy of this assembly, whose static fields are fresh.
using System;
using System.IO;
using System.Reflection;
using System.Threading;

static class RicochetHarness
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;

    static void Main()
    {
        new Thread(Serve, 256 << 20).Start();
    }

    static void Serve()
    {
        TextReader boards = Console.In;
        TextWriter replies = Console.Out;
        Console.SetIn(TextReader.Null);
        Console.SetOut(TextWriter.Null);
        byte[] code = File.ReadAllBytes("../program.exe");
        // Mono keeps the numbers of lines in a file of their own.
        byte[] lines = File.Exists("../program.exe.mdb") ? File.ReadAllBytes("../program.exe.mdb") : null;
        try
        {
            for (string line; (line = boards.ReadLine()) != null;)
            {
                MethodInfo method = Find(Assembly.Load(code, lines));
                object instance = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
                replies.Write("@ricochet-answer@" + method.Invoke(instance, new object[] { line.Split(' ') }) + "\n");
                replies.Flush();
            }
        }
        catch (TargetInvocationException error)
        {
            Console.Error.WriteLine(error.InnerException);
            Environment.Exit(1);
        }
    }

    static MethodInfo Find(Assembly assembly)
    {
        foreach (Type type in assembly.GetTypes())
        {
            MethodInfo method = type.GetMethod("solution", Any, null, new[] { typeof(string[]) }, null);
            if (method != null) return method;
        }
        throw new MissingMethodException("no class has solution(string[])");
    }
}
