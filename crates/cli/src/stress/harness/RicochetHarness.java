import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** `main` runs the submitted program. `serve` calls its solution for each board, in a new class loader. */
final class RicochetHarness {
    /** The submitted classes by name. */
    private static final java.util.Map<String, byte[]> CLASSES = new java.util.TreeMap<>();

    private static final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = CLASSES.get(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    public static void main(String[] arguments) throws Exception {
        for (java.io.File file : new java.io.File(".").listFiles()) {
            String name = file.getName();
            if (name.endsWith(".class") && !name.startsWith("RicochetHarness")) {
                CLASSES.put(name.substring(0, name.length() - 6), java.nio.file.Files.readAllBytes(file.toPath()));
            }
        }
        java.io.PrintStream errors = System.err;
        try {
            if (arguments[0].equals("serve")) serve();
            else call(owner("Main", "main"), "main", new String[0]);
        } catch (InvocationTargetException error) {
            error.getCause().printStackTrace(errors);
            System.exit(1);
        }
    }

    private static void serve() throws Exception {
        java.io.BufferedReader boards = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        java.io.PrintStream replies = System.out;
        String owner = owner("Solution", "solution");
        for (String line; (line = boards.readLine()) != null; ) {
            System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
            System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
                @Override
                public void write(int ignored) {}

                @Override
                public void write(byte[] ignored, int from, int length) {}
            }));
            Object value = call(owner, "solution", line.split(" "));
            replies.println("@ricochet-answer@".concat(String.valueOf(value)));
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
