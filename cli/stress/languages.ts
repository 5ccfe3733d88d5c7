// How each language is built and run, in a folder that holds the solution and the drivers.

export interface Language {
  extensions: string[];
  /** The name that the solution is copied to. */
  file: string;
  build(takesList: boolean): string[][];
  /** The driver. Its two further arguments are the mark, and a word when the solution takes a list. */
  run: string[];
  /** Whether the driver serves a single call. */
  once?: boolean;
  /** A list of rows or of boards, as source code. */
  list(items: string[], depth: number, isOuter: boolean): string;
}

const brackets = (items: string[]): string => `[${items.join(", ")}]`;
const braces = (items: string[]): string => `{${items.join(", ")}}`;

const JAVA_DRIVER = ["javac", "-d", "driver", "GridsolveDriver.java"];
const java = (classes: string): string[] => ["java", "-Xss64m", "-cp", "driver", "GridsolveDriver", classes];

export const LANGUAGES: Language[] = [
  {
    extensions: [".js", ".mjs", ".cjs"],
    file: "solution.js",
    build: () => [],
    run: [process.execPath, "driver.cjs"],
    list: brackets,
  },
  {
    extensions: [".py"],
    file: "solution.py",
    build: () => [],
    run: ["python3", "-X", "utf8", "-B", "driver.py"],
    list: brackets,
  },
  {
    extensions: [".java"],
    file: "Solution.java",
    build: () => [["javac", "-encoding", "UTF-8", "-nowarn", "-d", "classes", "Solution.java"], JAVA_DRIVER],
    run: java("classes"),
    list: (items, depth, isOuter) => `${isOuter ? `new String${"[]".repeat(depth)}` : ""}${braces(items)}`,
  },
  {
    extensions: [".kt"],
    file: "Solution.kt",
    build: () => [["kotlinc", "-nowarn", "-include-runtime", "-d", "solution.jar", "Solution.kt"], JAVA_DRIVER],
    run: java("solution.jar"),
    list: (items) => `arrayOf(${items.join(", ")})`,
  },
  {
    extensions: [".cpp", ".cc", ".cxx"],
    file: "solution.cpp",
    // Unoptimised, because an optimiser turns a harmless missing `return` into a crash.
    build: (takesList) => [
      ["g++", "-std=gnu++17", "-O0", "-w", `-DTAKES_LIST=${Number(takesList)}`, "-o", "driver", "driver.cpp"],
    ],
    run: ["./driver"],
    once: true,
    list: braces,
  },
];
