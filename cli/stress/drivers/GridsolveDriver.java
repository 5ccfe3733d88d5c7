// Calls a Java or Kotlin solution, in a new class loader each time so that nothing carries over. See ../driven.ts.
import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

public class GridsolveDriver {
  static Method load(URL[] path, ClassLoader shared) throws Exception {
    ClassLoader fresh = new URLClassLoader(path) {
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        return name.startsWith("kotlin.") ? shared.loadClass(name) : super.findClass(name);
      }
    };
    for (String name : List.of("Solution", "SolutionKt")) {
      if (shared.getResource(name + ".class") == null) continue;
      for (Method method : fresh.loadClass(name).getDeclaredMethods()) {
        Class<?>[] types = method.getParameterTypes();
        if (method.getName().equals("solution") && types.length > 0 && Set.of(String[].class, String[][].class).contains(types[types.length - 1])) return method;
      }
    }
    throw new NoSuchMethodException("There is no class Solution with the contest's solution method.");
  }

  public static void main(String[] argv) throws Throwable {
    URL[] path = {new File(argv[0]).toURI().toURL()};
    ClassLoader shared = new URLClassLoader(path);
    PrintStream replies = System.out;
    BufferedReader calls = new BufferedReader(new InputStreamReader(System.in));
    load(path, shared);
    replies.println("\n" + argv[1]);
    for (String line; (line = calls.readLine()) != null; ) {
      System.setIn(InputStream.nullInputStream());
      System.setOut(new PrintStream(OutputStream.nullOutputStream()));
      String[][] boards = Arrays.stream(line.split(" ")).map(board -> board.split(",")).toArray(String[][]::new);
      Object[] args = argv[2].isEmpty() ? new Object[] {boards[0].length, boards[0][0].length(), boards[0]} : new Object[] {boards};
      Method method = load(path, shared);
      Constructor<?> maker = Modifier.isStatic(method.getModifiers()) ? null : method.getDeclaringClass().getDeclaredConstructor();
      AccessibleObject.setAccessible(maker == null ? new AccessibleObject[] {method} : new AccessibleObject[] {method, maker}, true);
      try {
        Object answer = method.invoke(maker == null ? null : maker.newInstance(), args);
        replies.println("\n" + argv[1] + (answer instanceof int[] ? Arrays.toString((int[]) answer) : answer instanceof Object[] ? Arrays.toString((Object[]) answer) : answer));
      } catch (InvocationTargetException thrown) {
        throw thrown.getCause();
      }
      ((Closeable) method.getDeclaringClass().getClassLoader()).close();
    }
  }
}
