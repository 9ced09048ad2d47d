/** Logs the whole numbers in some values. */
final class RicochetNotes {
    static void ricochet_note(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) add(value, 2, line);
        RicochetHarness.ricochet_log(line.append('\n').toString());
    }

    private static void add(Object value, int depth, StringBuilder line) {
        if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
        if (value instanceof Number || value instanceof String) {
            if (value.toString().length() < 24) line.append(' ').append(value.toString().replaceAll("[^-0-9]", " "));
        } else if (value != null && depth > 0 && value.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            for (int at = 0; at < length && length <= 6; at++) add(java.lang.reflect.Array.get(value, at), depth - 1, line);
        } else if (value != null && depth > 0) {
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                try {
                    field.setAccessible(true);
                    add(field.get(value), depth - 1, line);
                } catch (ReflectiveOperationException | RuntimeException closed) {
                    // The library's own classes keep their fields to themselves.
                }
            }
        }
    }
}
