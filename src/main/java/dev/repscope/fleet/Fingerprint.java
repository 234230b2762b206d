package dev.repscope.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.event.Names;
import dev.repscope.fleet.MatchStore.PathKind;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A hash of all that a summary was made from, by which a rerun knows that it need not be made again. */
public final class Fingerprint {
    private final MessageDigest digest;

    public Fingerprint() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public Fingerprint add(String text) {
        digest.update((text + '\0').getBytes(UTF_8));
        return this;
    }

    /** RepScope's own jar, since another build may model the same match differently. */
    public Fingerprint addProgram() throws IOException {
        File jar = FileUtils.toFile(
                Fingerprint.class.getProtectionDomain().getCodeSource().getLocation());
        if (jar != null && jar.isFile()) {
            addContent(new DiskStore(), jar.toString());
        }
        return this;
    }

    /** A match by its content, since copying a file changes its time and replacing it may not. */
    public Fingerprint addMatch(MatchStore store, String input) throws IOException {
        if (store.kindOf(input) != PathKind.FOLDER) {
            addContent(store, input);
            return this;
        }
        for (String name : store.list(input).stream()
                .filter(each -> !each.startsWith("."))
                .sorted()
                .toList()) {
            String file = store.resolve(input, name);
            if (store.kindOf(file) == PathKind.FILE) {
                add(name).addContent(store, file);
            }
        }
        return this;
    }

    /** Files that are named, and the ini files in folders, by content. The rest of a project is too large for that. */
    public Fingerprint addSettings(List<Path> filesAndFolders) throws IOException {
        for (Path given : filesAndFolders) {
            try (Stream<Path> files = Files.walk(given, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    add(file.toString());
                    if (file.equals(given) || Names.fold(file.toString()).endsWith(".ini")) {
                        addContent(new DiskStore(), file.toString());
                    } else {
                        add(Files.size(file) + " " + Files.getLastModifiedTime(file));
                    }
                }
            }
        }
        return this;
    }

    /** The hash, in hex. Add nothing afterwards. */
    public String finish() {
        return HexFormat.of().formatHex(digest.digest());
    }

    private void addContent(MatchStore store, String file) throws IOException {
        try (InputStream in = store.open(file)) {
            add(Long.toString(in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest))));
        }
    }
}
