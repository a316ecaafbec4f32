package dev.fewest.tables.internal.near;

import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The Zobrist sums after all the moves of some rules, as generated code with one load for each slot of each move. A loop over
 * those slots measured several times slower. Immutable.
 */
final class Unrolled {
    /** The JIT compiler passes over a method of more than 8,000 bytes. */
    private static final int MOST_CODE_BYTES = 7900;

    private static final int BYTES_PER_TERM = 10;
    private static final int BYTES_PER_SLOT_OR_MOVE = 16;
    private static final int MOST_SLOTS = 240;
    private static final int STATE = 1;
    private static final int TABLE = 2;
    private static final int SUM = 3;
    private static final int OUT = 5;
    private static final int FIRST_ROW = 6;

    /** A row for each slot and value, with the changes of the moves that touch the slot. */
    private final long[] table;

    private final Code code;

    interface Code {
        void run(int[] state, long[] table, long sum, long[] out);
    }

    /** For each move and slot that it touches, what each value there adds to the sum. It must {@link #fits fit}. */
    Unrolled(List<Map<Integer, long[]>> changes, int slots) {
        int[] widths = new int[slots];
        int[] starts = new int[slots + 1];
        for (Map<Integer, long[]> move : changes) {
            move.forEach((slot, byValue) -> {
                widths[slot]++;
                starts[slot + 1] += byValue.length;
            });
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        table = new long[starts[slots]];

        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        MethodVisitor run = begin(writer);
        for (int slot = 0; slot < slots; slot++) {
            if (widths[slot] > 0) {
                findRow(run, slot, starts[slot], widths[slot]);
            }
        }
        int[] columns = new int[slots];
        for (int move = 0; move < changes.size(); move++) {
            run.visitVarInsn(Opcodes.ALOAD, OUT);
            run.visitLdcInsn(move);
            run.visitVarInsn(Opcodes.LLOAD, SUM);
            changes.get(move).forEach((slot, byValue) -> {
                for (int value = 0; value < byValue.length; value++) {
                    table[starts[slot] + value * widths[slot] + columns[slot]] = byValue[value];
                }
                addTerm(run, slot, columns[slot]++);
            });
            run.visitInsn(Opcodes.LASTORE);
        }
        run.visitInsn(Opcodes.RETURN);
        run.visitMaxs(0, 0);
        code = load(writer.toByteArray());
    }

    static boolean fits(int terms, int moves, int slots) {
        return slots <= MOST_SLOTS
                && (long) terms * BYTES_PER_TERM + (long) (moves + slots) * BYTES_PER_SLOT_OR_MOVE <= MOST_CODE_BYTES;
    }

    /** Writes the sum after each move, legal or not. */
    void sumAll(int[] state, long sum, long[] out) {
        code.run(state, table, sum, out);
    }

    private static MethodVisitor begin(ClassWriter writer) {
        String object = Type.getInternalName(Object.class);
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_FINAL,
                Type.getInternalName(Unrolled.class) + "Code",
                null,
                object,
                new String[] {Type.getInternalName(Code.class)});
        MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, object, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        return writer.visitMethod(Opcodes.ACC_PUBLIC, "run", "([I[JJ[J)V", null, null);
    }

    /** {@code int row = state[slot] * width + start} */
    private static void findRow(MethodVisitor run, int slot, int start, int width) {
        run.visitVarInsn(Opcodes.ALOAD, STATE);
        run.visitLdcInsn(slot);
        run.visitInsn(Opcodes.IALOAD);
        run.visitLdcInsn(width);
        run.visitInsn(Opcodes.IMUL);
        run.visitLdcInsn(start);
        run.visitInsn(Opcodes.IADD);
        run.visitVarInsn(Opcodes.ISTORE, FIRST_ROW + slot);
    }

    /** {@code + table[row + column]} */
    private static void addTerm(MethodVisitor run, int slot, int column) {
        run.visitVarInsn(Opcodes.ALOAD, TABLE);
        run.visitVarInsn(Opcodes.ILOAD, FIRST_ROW + slot);
        run.visitLdcInsn(column);
        run.visitInsn(Opcodes.IADD);
        run.visitInsn(Opcodes.LALOAD);
        run.visitInsn(Opcodes.LADD);
    }

    private static Code load(byte[] classFile) {
        try {
            return (Code) MethodHandles.lookup()
                    .defineHiddenClass(classFile, true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot load the generated hashes", e);
        }
    }
}
