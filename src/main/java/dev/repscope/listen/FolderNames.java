package dev.repscope.listen;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes a folder's name from a match's, which is untrusted text. */
public final class FolderNames {
    private static final String FALLBACK = "match";
    private static final int MAX_LENGTH = 60;
    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}_.-]+");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|(com|lpt)\\p{N})(\\..*)?");

    private FolderNames() {}

    /** One visible path element that any file system takes, and that needs no quoting in a shell. */
    public static String safe(@Nullable String name) {
        String shortened = StringUtils.left(name == null ? "" : name, MAX_LENGTH);
        String safe = StringUtils.strip(UNSAFE.matcher(shortened).replaceAll("-"), ".-");
        if (safe.isEmpty() || !isEncodable(safe)) {
            return FALLBACK;
        }
        return WINDOWS_DEVICE.matcher(safe).matches() ? FALLBACK + "-" + safe : safe;
    }

    /** Creates {@code name}, or else {@code name-2} and so on. Only one caller can create a folder, so none is shared. */
    static Path createNew(Path parent, @Nullable String name) throws IOException {
        String safe = safe(name);
        for (int attempt = 1; ; attempt++) {
            try {
                return Files.createDirectory(parent.resolve(attempt == 1 ? safe : safe + "-" + attempt));
            } catch (FileAlreadyExistsException taken) {
                // Try the next number.
            }
        }
    }

    /** Under an ASCII locale, Java takes no other character in a path. */
    private static boolean isEncodable(String name) {
        try {
            return Path.of(name).getNameCount() == 1;
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
