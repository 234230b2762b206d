package dev.repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Captures for the what-if commands, and readers of what they write. */
final class WhatIfFiles {
    private static final ObjectMapper JSON = new ObjectMapper();

    private WhatIfFiles() {}

    static JsonNode json(Path file) throws IOException {
        return JSON.readTree(file.toFile());
    }

    /** Ten actors of each class change in every tick for 4 s, beside one client. The match is named after the first. */
    static String busy(String... classes) throws IOException {
        StringBuilder text = new StringBuilder("{\"e\":\"session\",\"format\":1,\"requiresEnd\":true,\"name\":"
                + JSON.writeValueAsString(classes[0]) + "}\n");
        text.append("{\"e\":\"connect\",\"connection\":1}\n{\"e\":\"view\",\"connection\":1,\"position\":[0,0,0]}\n");
        for (String name : classes) {
            text.append("{\"e\":\"class\",\"name\":" + JSON.writeValueAsString(name)
                    + ",\"properties\":[{\"name\":\"Health\"}]}\n");
        }
        for (int actor = 0; actor < 10 * classes.length; actor++) {
            text.append("{\"e\":\"spawn\",\"actor\":" + actor + ",\"position\":[500,0,0],\"class\":"
                    + JSON.writeValueAsString(classes[actor / 10]) + "}\n");
        }
        for (int tick = 1; tick <= 120; tick++) {
            text.append("{\"e\":\"tick\",\"n\":" + tick + "}\n");
            for (int actor = 0; actor < 10 * classes.length; actor++) {
                text.append("{\"e\":\"change\",\"actor\":" + actor + ",\"property\":\"Health\"}\n");
            }
        }
        return text + "{\"e\":\"end\"}\n";
    }

    /** Every file under a folder, by name. */
    static Map<String, String> contentsOf(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                contents.put(
                        folder.relativize(file).toString(),
                        Files.isDirectory(file) ? "" : new String(Files.readAllBytes(file), UTF_8));
            }
        }
        return contents;
    }
}
