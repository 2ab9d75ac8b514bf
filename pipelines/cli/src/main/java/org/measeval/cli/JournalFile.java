package org.measeval.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.measeval.io.writer.internal.Wording;

/**
 * A journal on disk: the run's settings, and then a key and an outcome for each document. Each is a
 * block with a length and a checksum, so one that a kill cut short is seen and dropped.
 */
final class JournalFile implements Journal {
  private static final int BLOCK_HEAD = 2 * Integer.BYTES;
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .build());

  private final Path path;
  private final Path folder;
  private final RandomAccessFile file;
  private final Map<String, Long> outcomePositions = new HashMap<>();

  JournalFile(Path path, Path folder) throws IOException {
    this.path = path;
    this.folder = folder;
    file = new RandomAccessFile(path.toFile(), "rw");
  }

  /** Takes the journal over, and returns the lines that tell the user what became of an old one. */
  synchronized String start(String settings, boolean resume) throws IOException {
    lock();
    byte[] header = readBlock();
    boolean sameSettings = header != null && settings.equals(new String(header, UTF_8));
    if (!sameSettings) {
      if (resume && header != null) {
        throw new UsageException(
            "The stopped run had other flags, models or units. Give the same ones again, or leave"
                + " out --resume to start afresh.");
      }
      file.setLength(0);
      writeBlock(settings.getBytes(UTF_8));
      return resume ? "There is no stopped run to resume, so this one starts afresh.\n" : "";
    }
    indexOutcomes();
    String finished = Wording.count(outcomePositions.size(), "finished document");
    if (resume) {
      return "Resuming after " + finished + ".\n";
    }
    // The old outcomes stay in the file, so a forgotten --resume loses nothing.
    boolean hadOutcomes = !outcomePositions.isEmpty();
    outcomePositions.clear();
    return hadOutcomes
        ? "warning: starting afresh. To keep " + finished + " of a stopped run, add --resume.\n"
        : "";
  }

  @Override
  public synchronized @Nullable Outcome find(@Nullable String key) throws IOException {
    Long position = outcomePositions.remove(key);
    if (position == null) {
      return null;
    }
    file.seek(position);
    Outcome outcome = JSON.readValue(readBlock(), Outcome.class);
    return outcome.files().stream().map(folder::resolve).allMatch(Files::exists) ? outcome : null;
  }

  @Override
  public synchronized void add(@Nullable String key, Outcome outcome) throws IOException {
    if (key != null && outcome.error() == null) {
      writeBlock(key.getBytes(UTF_8));
      writeBlock(JSON.writeValueAsBytes(outcome));
    }
  }

  @Override
  public void discard() throws IOException {
    close();
    Files.deleteIfExists(path);
  }

  @Override
  public synchronized void close() throws IOException {
    file.close();
  }

  private void lock() {
    try {
      if (file.getChannel().tryLock() == null) {
        throw new OverlappingFileLockException();
      }
    } catch (OverlappingFileLockException e) {
      throw new UsageException(
          "Another run is writing to this --output. Wait for it, or choose another.", e);
    } catch (IOException ignored) {
      // Some network file systems have no locks, and a run should work on them all the same.
    }
  }

  private void indexOutcomes() throws IOException {
    long whole = file.getFilePointer();
    for (byte[] key = readBlock(); key != null; key = readBlock()) {
      long position = file.getFilePointer();
      if (readBlock() == null) {
        break;
      }
      outcomePositions.put(new String(key, UTF_8), position);
      whole = file.getFilePointer();
    }
    file.setLength(whole);
  }

  private byte @Nullable [] readBlock() throws IOException {
    long room = file.length() - file.getFilePointer() - BLOCK_HEAD;
    int length = room < 0 ? 0 : file.readInt();
    if (length <= 0 || length > room) {
      return null;
    }
    int checksum = file.readInt();
    byte[] content = new byte[length];
    file.readFully(content);
    return checksum(content) == checksum ? content : null;
  }

  private void writeBlock(byte[] content) throws IOException {
    file.seek(file.length());
    ByteBuffer block = ByteBuffer.allocate(BLOCK_HEAD + content.length);
    file.write(block.putInt(content.length).putInt(checksum(content)).put(content).array());
  }

  private static int checksum(byte[] content) {
    CRC32 crc = new CRC32();
    crc.update(content);
    return (int) crc.getValue();
  }
}
