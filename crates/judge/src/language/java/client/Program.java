package gridlab;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A student's classes. Loading them anew gives a case fresh statics. */
final class Program {
    final class Loader extends ClassLoader {
        Loader() {
            super(Wire.LOADER, Program.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) return super.loadClass(name, resolve);
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }

    private final Map<String, byte[]> classes = new TreeMap<>();
    private String entry;
    /** Whether it reads or writes through {@code FileDescriptor}. */
    boolean usesDescriptors;
    /** Whether it asks a reader if input is waiting. */
    boolean pollsInput;

    /** Reads the classes in {@code folder}. Of several with a main, {@code preferred} wins. */
    Program(File folder, String preferred) throws IOException, ClassNotFoundException {
        for (File file : folder.listFiles((ignored, name) -> name.endsWith(".class"))) {
            String name = file.getName().substring(0, file.getName().length() - ".class".length());
            classes.put(name, redirect(Files.readAllBytes(file.toPath())));
        }
        Loader loader = new Loader();
        for (String name : classes.keySet()) {
            boolean better = entry == null || name.equals(preferred);
            if (better && mainOf(loader.loadClass(name)) != null) entry = name;
        }
    }

    void run(String[] arguments) throws ReflectiveOperationException {
        if (entry == null) {
            Wire.tell("no-main", 0, "");
            return;
        }
        Method main = mainOf(new Loader().loadClass(entry));
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? null : new Object[] {arguments});
    }

    private static Method mainOf(Class<?> type) {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) {
            if (!method.getName().equals("main")) continue;
            Class<?>[] parameters = method.getParameterTypes();
            if (parameters.length == 1 && parameters[0] == String[].class) return method;
            if (parameters.length == 0) found = method;
        }
        return found;
    }

    /** Points the constant pool's references to {@link StandIn#REPLACED} at their stand-ins. */
    private byte[] redirect(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] bodies = new int[count];
        List<Integer> members = new ArrayList<>();
        for (int index = 1; index < count; index++) {
            int tag = bytes[end++];
            bodies[index] = end;
            if (tag == 9 || tag == 10) members.add(end);
            if (tag == 1) end += 2 + file.getChar(end);
            else if (tag == 5 || tag == 6) end += 8;
            else if (tag == 15) end += 3;
            else end += tag == 7 || tag == 8 || tag == 16 || tag >= 19 ? 2 : 4;
            // Longs and doubles take two entries.
            if (tag == 5 || tag == 6) index++;
        }
        for (int member : members) {
            String owner = nameAt(file, bodies, member), name = nameAt(file, bodies, member + 2);
            pollsInput |= owner.startsWith("java/io/") && (name.equals("ready") || name.equals("available"));
            if (StandIn.REPLACED.contains(owner + "." + name)) {
                file.putChar(member, (char) (count + 1));
                usesDescriptors |= owner.equals("java/io/FileDescriptor");
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        out.writeByte(1);
        out.writeUTF("gridlab/StandIn");
        out.writeByte(7);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    /** The name of the class or member whose index stands at {@code offset}. */
    private static String nameAt(ByteBuffer file, int[] bodies, int offset) {
        int text = bodies[file.getChar(bodies[file.getChar(offset)])];
        return new String(file.array(), text + 2, file.getChar(text), StandardCharsets.UTF_8);
    }
}
