// Calls a Java or Kotlin solution. A new class loader gives it fresh globals. See ../function-runner.ts.
import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

public class GridsolveDriver {
  static final long STACK_BYTES = 1L << 28;
  static final int MOST_FRAMES = 40;

  static URL[] path;
  static ClassLoader shared;
  static List<Class<?>> parameters;

  public static void main(String[] argv) {
    new Thread(null, () -> serve(Paths.get(argv[0]), argv[1], argv[2].equals("list")), "main", STACK_BYTES).start();
  }

  static void serve(Path classes, String mark, boolean takesList) {
    PrintStream replies = System.out;
    BufferedReader calls = new BufferedReader(new InputStreamReader(System.in));
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    try {
      path = new URL[] {classes.toUri().toURL()};
      shared = new URLClassLoader(path);
      parameters = takesList ? List.of(String[][].class) : List.of(int.class, int.class, String[].class);
      String holder = findHolder(classes);
      Method method = load(holder);
      replies.println("\n" + mark);
      for (String line; (line = calls.readLine()) != null; ) {
        if (line.startsWith("fresh")) {
          ((Closeable) method.getDeclaringClass().getClassLoader()).close();
          method = load(holder);
        }
        String[][] boards = Arrays.stream(line.split(" ")).skip(1).map(board -> board.split(",")).toArray(String[][]::new);
        Object[] args = takesList ? new Object[] {boards} : new Object[] {boards[0].length, boards[0][0].length(), boards[0]};
        Object receiver = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass());
        replies.println("\n" + mark + json(method.invoke(receiver, args)));
      }
    } catch (Throwable thrown) {
      report(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown);
    }
    Runtime.getRuntime().halt(1);
  }

  /** The class that has the method. Where several do, one called Solution comes first. */
  static String findHolder(Path classes) throws Exception {
    Path root = Files.isDirectory(classes) ? classes : FileSystems.newFileSystem(classes, (ClassLoader) null).getPath("/");
    List<String> names = Files.walk(root)
        .map(file -> root.relativize(file).toString().replace(root.getFileSystem().getSeparator(), "."))
        .filter(name -> name.endsWith(".class") && !name.startsWith("kotlin.") && !name.startsWith("META-INF."))
        .map(name -> name.substring(0, name.length() - ".class".length()))
        .sorted(Comparator.comparing((String name) -> !name.matches("(.*[.$])?Solution")).thenComparing(name -> name))
        .collect(Collectors.toList());
    for (String name : names) if (solutionIn(shared.loadClass(name)).isPresent()) return name;
    String wanted = parameters.stream().map(Class::getSimpleName).collect(Collectors.joining(", "));
    throw new NoSuchMethodException("No class has the contest's method, solution(" + wanted + ").");
  }

  /** Kotlin adds a suffix to the name of an internal function. */
  static Optional<Method> solutionIn(Class<?> holder) {
    return Arrays.stream(holder.getDeclaredMethods())
        .filter(method -> method.getName().matches("solution(\\$main)?") && !Modifier.isAbstract(method.getModifiers()))
        .filter(method -> List.of(method.getParameterTypes()).equals(parameters))
        .findFirst();
  }

  static Method load(String holder) throws Exception {
    ClassLoader fresh = new URLClassLoader(path) {
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        return name.startsWith("kotlin.") ? shared.loadClass(name) : super.findClass(name);
      }
    };
    Method method = solutionIn(fresh.loadClass(holder)).get();
    method.setAccessible(true);
    return method;
  }

  /** A Kotlin object is its own one instance, and an inner class is made from an instance of the class around it. */
  static Object instanceOf(Class<?> type) throws Exception {
    for (Field field : type.getDeclaredFields()) {
      if (field.getName().equals("INSTANCE") && field.getType() == type && field.trySetAccessible()) return field.get(null);
    }
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(instanceOf(type.getEnclosingClass())) : constructor.newInstance();
  }

  static String json(Object value) {
    if (value instanceof CharSequence) return "\"" + value.toString().replace("\\", "\\\\").replace("\n", "\\n") + "\"";
    if (value instanceof Collection) return json(((Collection<?>) value).toArray());
    if (value == null || !value.getClass().isArray()) return String.valueOf(value);
    return IntStream.range(0, Array.getLength(value)).mapToObj(i -> json(Array.get(value, i))).collect(Collectors.joining(",", "[", "]"));
  }

  /** Prints the error with the solution's own frames. Those of a stack overflow only repeat themselves. */
  static void report(Throwable thrown) {
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      cause.setStackTrace(Arrays.stream(cause.getStackTrace())
          .takeWhile(frame -> !frame.getClassName().matches("GridsolveDriver.*|jdk\\.internal\\.reflect\\..*"))
          .limit(cause instanceof StackOverflowError ? MOST_FRAMES : Long.MAX_VALUE)
          .toArray(StackTraceElement[]::new));
    }
    thrown.printStackTrace(new PrintStream(new FileOutputStream(FileDescriptor.err), true, java.nio.charset.StandardCharsets.UTF_8));
  }
}
