package android.os;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The output of a shell command. */
public final class ParcelFileDescriptor {
  private final ByteArrayInputStream output;

  public ParcelFileDescriptor(String text) {
    output = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }

  public void close() {}

  /** Reads it. */
  public static final class AutoCloseInputStream extends FileInputStream {
    private final ParcelFileDescriptor source;

    public AutoCloseInputStream(ParcelFileDescriptor source) {
      super(new FileDescriptor());
      this.source = source;
    }

    @Override
    public int read(byte[] buffer) throws IOException {
      return source.output.read(buffer);
    }
  }
}
