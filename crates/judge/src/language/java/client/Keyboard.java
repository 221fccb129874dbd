package gridlab;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Gives a program its input a line at a time, and tells the judge when it asks. */
final class Keyboard extends InputStream {
    /** A program that asks for more at once is not written for a keyboard. */
    private static final int LARGEST_TYPED_READ = 8192;
    /** A reader that has taken so many lines in a row may fill its buffer, which is quicker. */
    private static final int MOST_TYPED_LINES = 1000;
    private static final int MOST_TOLD_READS = 64;
    private static final int MOST_TOLD_ENDS = 2;

    private final byte[] input;
    private final OutputStream printing;
    /** Whether the program asks how much input waits, as one that is written for a file does. */
    private final boolean isPolled;
    private int given;
    private byte[] lastBuffer;
    private int linesInARow;
    private int reads;
    private int ends;
    private long toldPrinted;

    Keyboard(byte[] input, OutputStream printing, boolean isPolled) {
        this.input = input;
        this.printing = printing;
        this.isPolled = isPolled;
    }

    @Override
    public synchronized int read() throws IOException {
        if (given == input.length || isAtLineStart()) noteRead();
        return given < input.length ? input[given++] & 0xff : -1;
    }

    @Override
    public synchronized int read(byte[] buffer, int from, int room) throws IOException {
        if (room == 0) return 0;
        noteRead();
        if (given == input.length) return -1;
        linesInARow = buffer == lastBuffer ? linesInARow + 1 : 0;
        lastBuffer = buffer;
        int count = Math.min(room, input.length - given);
        if (room <= LARGEST_TYPED_READ && linesInARow < MOST_TYPED_LINES) count = restOfLine(count);
        System.arraycopy(input, given, buffer, from, count);
        given += count;
        return count;
    }

    /** The JDK's readers go on reading for as long as this is not 0. */
    @Override
    public synchronized int available() {
        int left = input.length - given;
        return isPolled ? left : isAtLineStart() ? 0 : restOfLine(left);
    }

    synchronized int given() {
        return given;
    }

    private boolean isAtLineStart() {
        return given == 0 || input[given - 1] == '\n';
    }

    private int restOfLine(int most) {
        for (int count = 0; count < most; ) {
            if (input[given + count++] == '\n') return count;
        }
        return most;
    }

    private void noteRead() throws IOException {
        boolean isEnd = given == input.length;
        if (isEnd ? ends == MOST_TOLD_ENDS : reads == MOST_TOLD_READS) return;
        if (isEnd) ends++;
        else reads++;
        printing.flush();
        long printed = new File("out").length();
        if (printed == toldPrinted && !isEnd) return;
        toldPrinted = printed;
        Wire.tell("read", 0, given + " " + printed);
    }
}
