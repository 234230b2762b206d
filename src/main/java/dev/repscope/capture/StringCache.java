package dev.repscope.capture;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.Arrays;

/** Hands out the same String for the few names that make up most of a capture, with its hash already worked out. */
final class StringCache {
    private static final int SLOTS = 1024;
    private static final int LONGEST_KEPT = 64;

    private final String[] strings = new String[SLOTS];

    StringCache() {
        Arrays.fill(strings, "");
    }

    String textOf(JsonParser json) throws IOException {
        char[] characters = json.getTextCharacters();
        int offset = json.getTextOffset();
        int length = json.getTextLength();
        if (length > LONGEST_KEPT) {
            return new String(characters, offset, length);
        }
        int hash = 0;
        for (int i = 0; i < length; i++) {
            hash = 31 * hash + characters[offset + i];
        }
        int slot = hash & (SLOTS - 1);
        if (!spells(strings[slot], characters, offset, length)) {
            strings[slot] = new String(characters, offset, length);
        }
        return strings[slot];
    }

    private static boolean spells(String string, char[] characters, int offset, int length) {
        boolean same = string.length() == length;
        for (int i = 0; same && i < length; i++) {
            same = string.charAt(i) == characters[offset + i];
        }
        return same;
    }
}
