package dev.repscope.settings;

import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import dev.repscope.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Decodes an ini file, in whichever encoding the editor, Notepad or PowerShell saved it. */
public final class IniText {
    static final int MAX_BYTES = 16 << 20;

    private IniText() {}

    public static String read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            Limits.require(bytes.length, MAX_BYTES, "bytes in an ini file");
            return decode(bytes);
        } catch (NoSuchFileException e) {
            throw new InputException(file + ": no such file or folder", e);
        } catch (AccessDeniedException e) {
            throw new InputException(file + ": permission denied", e);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be read: " + e.getMessage(), e);
        } catch (InputException e) {
            throw e.at(file.toString());
        }
    }

    /** Bytes of a legacy code page become U+FFFD, which no key or number holds. */
    private static String decode(byte[] bytes) {
        String text = SavedText.decode(bytes);
        if (text.indexOf('\0') >= 0) {
            throw new InputException(
                    "holds zero bytes, so it is binary or mixes encodings; expected UTF-8 or UTF-16 text");
        }
        // Joining files leaves byte order marks inside. Pasting from a web page leaves the other two.
        return text.replace("\uFEFF", "").replace("\u200B", "").replace('\u00A0', ' ');
    }
}
