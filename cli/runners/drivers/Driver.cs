// Calls a C# solution. Loading its assembly again gives it fresh globals. See ../function-runner.ts.
using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;

static class GridsolveDriver {
  const int StackBytes = 1 << 28;
  const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

  static void Main(string[] argv) => new Thread(() => Serve(argv[0], argv[1], argv[2] == "list"), StackBytes).Start();

  static void Serve(string library, string mark, bool takesList) {
    TextReader calls = Console.In;
    TextWriter replies = Console.Out;
    Console.SetIn(TextReader.Null);
    Console.SetOut(TextWriter.Null);
    try {
      MethodInfo method = Load(library, takesList);
      replies.WriteLine("\n" + mark);
      for (string line; (line = calls.ReadLine()) != null; ) {
        if (line.StartsWith("fresh")) method = Load(library, takesList);
        string[][] boards = line.Split(' ').Skip(1).Select(board => board.Split(',')).ToArray();
        object[] args = takesList ? new object[] {Rooms(boards, method)} : new object[] {boards[0].Length, boards[0][0].Length, boards[0]};
        object receiver = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
        replies.WriteLine("\n" + mark + Json(method.Invoke(receiver, args)));
      }
    } catch (Exception thrown) {
      string[] lines = (thrown is TargetInvocationException ? thrown.InnerException : thrown).ToString().Split('\n');
      Console.Error.WriteLine(string.Join("\n", lines.TakeWhile(line => !line.Contains("System.Reflection.") && !line.Contains("GridsolveDriver"))));
    }
    Environment.Exit(1);
  }

  /** Where several classes have the method, one called Solution comes first. */
  static MethodInfo Load(string library, bool takesList) {
    MethodInfo method = Assembly.Load(File.ReadAllBytes(library), File.ReadAllBytes(library + ".mdb")).GetTypes()
        .OrderBy(type => type.Name != "Solution")
        .SelectMany(type => type.GetMethods(Any))
        .FirstOrDefault(each => each.Name.ToLower() == "solution" && each.GetParameters().Length == (takesList ? 1 : 3));
    return method ?? throw new MissingMethodException("No class has the contest's solution method.");
  }

  /** The contest gives the rooms as a two-dimensional array. */
  static object Rooms(string[][] boards, MethodInfo method) {
    if (method.GetParameters()[0].ParameterType != typeof(string[,])) return boards;
    var rooms = new string[boards.Length, boards[0].Length];
    for (int i = 0; i < boards.Length; i++) for (int r = 0; r < boards[i].Length; r++) rooms[i, r] = boards[i][r];
    return rooms;
  }

  static string Json(object value) {
    if (value is string text) return "\"" + text.Replace("\\", "\\\\").Replace("\n", "\\n") + "\"";
    if (value is IEnumerable items) return "[" + string.Join(",", items.Cast<object>().Select(Json)) + "]";
    return value == null ? "null" : Convert.ToString(value, System.Globalization.CultureInfo.InvariantCulture);
  }
}
