import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * `main PLACE` runs the program whose classes are in a folder or a jar. `program PLACE` runs it for each
 * board, and `function PLACE` calls its solution for each, both in a new class loader.
 * `variants PLACE MODE` runs a batch, by the protocol in program/variants.rs.
 */
public final class RicochetHarness {
    private static final String MARK = "@ricochet-answer@";
    /** The submitted classes by name. */
    private static final java.util.Map<String, byte[]> CLASSES = new java.util.TreeMap<>();

    private static final class Loader extends ClassLoader {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = CLASSES.get(name);
            if (bytes == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    public static void main(String[] arguments) throws Exception {
        java.nio.file.Path place = java.nio.file.Paths.get(arguments[1]);
        if (arguments[1].endsWith(".jar")) {
            place = java.nio.file.FileSystems.newFileSystem(place, (ClassLoader) null).getPath("/");
        }
        gather(place, "");
        java.io.PrintStream errors = System.err;
        try {
            if (arguments[0].equals("main")) call(owner("Main", "main"), "main", new String[0]);
            else if (arguments[0].equals("variants")) serveVariants(arguments[2].equals("function"));
            else serve(arguments[0].equals("function"));
        } catch (InvocationTargetException error) {
            error.getCause().printStackTrace(errors);
            System.exit(1);
        }
    }

    /** Reads the submitted classes of one package, and of those within it. */
    private static void gather(java.nio.file.Path folder, String prefix) throws Exception {
        try (java.nio.file.DirectoryStream<java.nio.file.Path> files = java.nio.file.Files.newDirectoryStream(folder)) {
            for (java.nio.file.Path file : files) {
                String name = prefix.concat(file.getFileName().toString().replace("/", ""));
                if (name.startsWith("RicochetHarness") || name.equals("kotlin") || name.equals("META-INF")) continue;
                if (java.nio.file.Files.isDirectory(file)) gather(file, name.concat("."));
                else if (name.endsWith(".class")) CLASSES.put(name.substring(0, name.length() - 6), java.nio.file.Files.readAllBytes(file));
            }
        }
    }

    private static void serve(boolean isFunction) throws Exception {
        java.io.BufferedReader boards = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        java.io.PrintStream replies = System.out;
        String method = isFunction ? "solution" : "main", owner = owner(isFunction ? "Solution" : "Main", method);
        for (String line; (line = boards.readLine()) != null; ) {
            byte[] input = isFunction ? new byte[0] : java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("../ricochet-board"));
            System.setIn(new java.io.ByteArrayInputStream(input));
            // A function's prints are dropped. A program's are passed on, and it may close this stream.
            System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
                @Override
                public void write(int value) {
                    write(new byte[] {(byte) value}, 0, 1);
                }

                @Override
                public void write(byte[] bytes, int from, int length) {
                    if (!isFunction) replies.write(bytes, from, length);
                }
            }));
            String value;
            try {
                Object returned = call(owner, method, isFunction ? line.split(" ") : new String[0]);
                value = isFunction ? String.valueOf(returned) : "";
            } catch (InvocationTargetException error) {
                if (System.getenv("RICOCHET_GO_ON") == null) throw error;
                value = "@ricochet-crash@";
            }
            replies.print(isFunction ? MARK.concat(value).concat("\n") : value.concat(MARK).concat("\n"));
            replies.flush();
        }
    }

    public static int ricochet_variant;
    private static long steps;
    private static final StringBuilder LOG = new StringBuilder();

    /** Ends a variant's run. */
    private static final class Halt extends Error {
        private static final long serialVersionUID = 1;
        final int code;

        Halt(int code) {
            super(null, null, false, false);
            this.code = code;
        }
    }

    public static void ricochet_tick() {
        if (steps-- <= 0) throw new Halt(1);
    }

    public static void ricochet_log(String text) {
        LOG.append(text);
    }

    public static void ricochet_exit(int code) {
        throw new Halt(code);
    }

    private static String cut(CharSequence text, int most) {
        return text.subSequence(0, Math.min(most, text.length())).toString();
    }

    private static void serveVariants(boolean isFunction) throws Exception {
        java.util.List<String> lines = java.nio.file.Files.readAllLines(java.nio.file.Paths.get("../ricochet-board"));
        int[] head = java.util.Arrays.stream(lines.get(0).split(" ")).mapToInt(Integer::parseInt).toArray();
        java.io.PrintStream replies = System.out;
        String method = isFunction ? "solution" : "main", owner = owner(isFunction ? "Solution" : "Main", method);
        for (String variant : lines.subList(1 + head[2], lines.size())) {
            ricochet_variant = Integer.parseInt(variant);
            StringBuilder trips = new StringBuilder();
            for (int at = 1, lives = head[0]; at <= head[2] && lives > 0; at++) {
                String[] board = lines.get(at).split("\t");
                java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();
                System.setIn(new java.io.ByteArrayInputStream(board[2].replace('|', '\n').getBytes()));
                System.setOut(new java.io.PrintStream(output));
                LOG.setLength(0);
                steps = Long.parseLong(board[0]);
                String answer = null;
                try {
                    Object returned = call(owner, method, isFunction ? board[2].split(" ") : new String[0]);
                    answer = isFunction ? String.valueOf(returned) : output.toString();
                } catch (InvocationTargetException | LinkageError | Halt error) {
                    if (error.getCause() instanceof Halt && ((Halt) error.getCause()).code == 0 && !isFunction) answer = output.toString();
                }
                if (answer == null || !answer.trim().split("\\s")[0].equals(board[1])) lives--;
                String prints = isFunction || answer == null ? cut(output.toString(), Math.min(head[1], 4000)) : "";
                for (Object field : new Object[] {Long.parseLong(board[0]) - steps, answer == null ? "" : "=".concat(cut(answer, head[1])), prints, cut(LOG, head[1])}) {
                    trips.append(field).append('\u001f');
                }
            }
            replies.print(trips.append('\u001d'));
            replies.flush();
        }
    }

    /** The class that has the method: the usual one, or else any. */
    private static String owner(String usual, String method) throws Exception {
        String found = null;
        for (String name : CLASSES.keySet()) {
            try {
                new Loader().loadClass(name).getDeclaredMethod(method, String[].class);
                if (found == null || name.equals(usual)) found = name;
            } catch (NoSuchMethodException absent) {
                // Another class may have it.
            }
        }
        if (found == null) throw new NoSuchMethodException("no class has " + method + "(String[])");
        return found;
    }

    private static Object call(String owner, String name, String[] argument) throws Exception {
        Class<?> type = new Loader().loadClass(owner);
        Method method = type.getDeclaredMethod(name, String[].class);
        method.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        return method.invoke(instance, (Object) argument);
    }
}
